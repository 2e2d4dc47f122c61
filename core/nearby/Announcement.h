// What a host tells its network about a room. Anyone there can read it, or make one up.
#pragma once

#include <QHostAddress>

namespace diorama {

inline constexpr qsizetype maxRoomTagBytes = 64;

struct Announcement {
    /// These two are cut short if they are very long.
    QString title;
    QString hostName;
    /// The relay's.
    quint16 port = 0;
    /// Where a guest asks to come in, or 0 if nobody can.
    quint16 admissionPort = 0;
    /// Any bytes by which someone who has been in the room knows it again.
    QByteArray tag;

    bool operator==(const Announcement&) const = default;
};

/// An announcement that was heard.
struct NearbyRoom {
    /// The same for as long as its host announces it.
    QByteArray id;
    Announcement announcement;
    /// The host's, on a network that this computer is on too. The likeliest to work comes first.
    QList<QHostAddress> addresses;

    bool operator==(const NearbyRoom&) const = default;
};

/// How well a search of the network can work. Each is better than the one before.
enum class MulticastState {
    NoNetwork,
    /// This computer does not even hear its own questions.
    Blocked,
    /// No other machine answers anything. It is alone, or the network passes no multicast.
    Silent,
    Searching,
    Working,
};

/// A stranger's text on one line, without the characters that would reorder the text around it.
QString fitToShow(const QString& text);

} // namespace diorama
