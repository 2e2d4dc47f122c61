// What the members of a hosted room tell each other about hosting it. All of it travels sealed.
#pragma once

#include "core/base/Ids.h"
#include "core/hosting/HostStatus.h"

#include <QHostAddress>
#include <QUrl>

#include <optional>

namespace diorama {

inline constexpr qsizetype maxHeirs = 8;
inline constexpr qsizetype maxHostAddresses = 4;
inline constexpr qsizetype maxHostPorts = 2;
inline constexpr qsizetype maxHostNameLength = 80;
inline constexpr qsizetype maxHostMessageBytes = qsizetype{16} * 1024;

/// An instance that hosts, or would.
struct HostCard {
    PeerId peer{};
    QString name;
    HostRank rank = HostRank::Never;
    QList<QHostAddress> addresses;
    /// Where it listens or, as an heir, where it may. None for one that only looks for the host.
    QList<quint16> ports;
    bool hasGuests = false;

    /// Of two that host one room, the other one gives way. Nobody is moved for the sake of a host who has no
    /// guests, unless that is the founder, to whom the links lead.
    bool outranks(const HostCard& other) const;
    /// The room of `link` at each of its addresses and ports. This machine's addresses all become the
    /// loopback one, so that a relay here has one URL.
    QList<QUrl> urls(const QUrl& link) const;

    bool operator==(const HostCard&) const = default;
};

struct HostMessage {
    enum class Kind {
        /// From a guest to the host: the card is the guest's.
        Offer,
        /// From the host: its own card, and its heirs.
        Succession,
        /// From a host that gives way: the card is the better host's.
        Move,
        /// At a Door, each with its sender's card.
        Knock,
        Answer,
    };

    Kind kind = Kind::Offer;
    HostCard card;
    /// The first takes over first.
    QList<HostCard> heirs;
    /// The random id of a knock, which its answer repeats.
    PeerId knock{};

    QByteArray toBytes() const;
    /// Nothing, if it is malformed or beyond the limits above.
    static std::optional<HostMessage> read(const QByteArray& bytes);

    bool operator==(const HostMessage&) const = default;
};

} // namespace diorama
