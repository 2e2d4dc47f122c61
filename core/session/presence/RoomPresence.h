// The room beside its turns, as one window or script sees it: who else is there, the board, and messages.
#pragma once

#include "core/base/Result.h"
#include "core/session/presence/Presence.h"

#include <QObject>

#include <functional>
#include <variant>

namespace diorama {

struct BoardWrite {
    QString key;
    QByteArray value;
    /// It yields to any value that the room has or gets.
    bool isDefault = false;
};

/// Between this instance and another, or everyone if the peer is zero.
template <typename Body>
struct Addressed {
    PeerId peer{};
    Body body;
};

using PresenceRequest = std::variant<Presence, BoardWrite, Addressed<Nav>, Addressed<Command>>;
using PresenceUpdate = std::variant<QList<PeerPresence>, BoardValues, Addressed<Nav>, Addressed<Command>>;

class RoomPresence : public QObject {
    Q_OBJECT

public:
    /// Says whether this instance may write that key of the board.
    using BoardGuard = std::function<Result<>(const QString& key)>;

    explicit RoomPresence(std::function<void(PresenceRequest)> send, BoardGuard guard = {})
        : m_send(std::move(send)), m_guard(std::move(guard)) {}

    /// Members, oldest first, and then watchers; never oneself.
    const QList<PeerPresence>& otherPeers() const { return m_otherPeers; }
    /// Null if it is not there.
    const PeerPresence* find(PeerId peer) const;

    const Presence& shown() const { return m_shown; }
    /// As often as one likes: only the newest is sent, 30 times a second at most, and only what has changed.
    void show(Presence presence);

    const BoardValues& board() const { return m_board; }
    Result<> mayWrite(const QString& key) const { return m_guard ? m_guard(key) : Result<>(); }
    /// A value of `null` removes the key. `boardChanged` follows, but never from within this call.
    Result<> write(BoardWrite entry);

    /// Like presence, only the newest for each addressee is sent.
    void navigate(PeerId to, const Nav& nav) { m_send(Addressed<Nav>{to, nav}); }
    Result<> command(PeerId to, Command command);

    /// For the Session.
    void take(PresenceUpdate news);

signals:
    /// Someone has come or gone, or shows something new.
    void otherPeersChanged();
    void boardChanged(const QString& key);
    void navigated(diorama::PeerId from, const diorama::Nav& nav);
    void commanded(diorama::PeerId from, const diorama::Command& command);

private:
    const std::function<void(PresenceRequest)> m_send;
    const BoardGuard m_guard;
    QList<PeerPresence> m_otherPeers;
    Presence m_shown;
    BoardValues m_board;
};

} // namespace diorama
