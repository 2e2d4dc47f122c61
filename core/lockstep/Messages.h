// What the members of a room say to each other to stay in step. See docs/protocol.md.
#pragma once

#include "core/base/Ids.h"

#include <QByteArray>
#include <QList>

#include <chrono>
#include <map>
#include <variant>

namespace diorama {

/// On any steady clock.
using Time = std::chrono::milliseconds;

enum class RosterId : quint64 {};

/// Turns are numbered from 0 in each roster, so the count of applied turns is also the next turn's number.
using Turn = qint64;

inline constexpr PeerId everyone{0};
inline constexpr qsizetype maxMembers = 64;
inline constexpr qsizetype maxWatchers = 150;
/// How many turns a member may send beyond the next that it has to apply.
inline constexpr Turn lead = 4;
/// Small enough that a member on a slow link is still heard from within a time-out.
inline constexpr qsizetype maxParcelBytes = qsizetype{16} * 1024;
inline constexpr qsizetype maxInputBytes = qsizetype{256} * 1024 * 1024;

struct Member {
    PeerId peer{};
    /// The roster that it was in before this one.
    RosterId origin{};
    /// Who it is, for showing. Opaque here.
    QByteArray info;
};

/// A piece of an input that is too large for one turn.
struct Part {
    qsizetype offset = 0;
    qsizetype total = 0;
    QByteArray bytes;
};

/// One member's share of one turn: whole inputs, or a part.
struct Parcel {
    QList<QByteArray> inputs;
    std::optional<Part> part;

    bool isEmpty() const { return inputs.isEmpty() && !part; }
};

using Parcels = std::map<PeerId, Parcel>;
using Turns = std::map<Turn, Parcels>;

/// The digest of a member's state after so many turns.
struct DigestReport {
    Turn turns = 0;
    Digest digest{};
};

/// What every packet, stop and heartbeat begins with.
struct MessageHeader {
    RosterId roster{};
    /// A sender numbers its packets and stops, so that a lost one is noticed. A heartbeat repeats the latest
    /// number.
    qint64 number = 0;
    Turn applied = 0;
    /// None while the sender awaits its welcome.
    std::optional<DigestReport> digestReport;
};

struct Packet {
    MessageHeader header;
    Turn turn = 0;
    Parcel parcel;
};

struct Stop {
    MessageHeader header;
    /// The applied turns that another member may lack.
    Turns recent;
};

struct Heartbeat {
    MessageHeader header;
    QList<PeerId> members;
    Time sentAt{};
    /// For each member, its latest `sentAt` plus the time since that arrived, or zero. It gives the round
    /// trip.
    QList<Time> echoes;
};

struct Roster {
    RosterId id{};
    /// The roster that this one continues; zero for an instance that announces itself alone.
    RosterId previous{};
    /// The last turns of that one.
    Turns turns;
    /// Oldest first.
    QList<Member> members;

    const Member* find(PeerId peer) const {
        const auto found = std::ranges::find(members, peer, &Member::peer);
        return found == members.end() ? nullptr : &*found;
    }

    QList<PeerId> peers() const {
        QList<PeerId> all;
        std::ranges::transform(members, std::back_inserter(all), &Member::peer);
        return all;
    }
};

/// The roster with more members ranks higher. Between two of one size, the one with the lowest peer id does.
inline bool outranks(const QList<PeerId>& one, const QList<PeerId>& other) {
    return one.size() != other.size() ? one.size() > other.size()
                                      : std::ranges::min(one) < std::ranges::min(other);
}

struct Hello {
    RosterId origin{};
    QByteArray info;
};

/// From an instance that was listed in a roster too late, so that nobody waits for it.
struct Decline {
    RosterId roster{};
};

/// From a watcher, in each roster that it follows.
struct Watch {
    RosterId roster{};
    bool needsWelcome = false;
};

using LockstepMessage = std::variant<Packet, Stop, Heartbeat, Roster, Hello, Decline>;

} // namespace diorama
