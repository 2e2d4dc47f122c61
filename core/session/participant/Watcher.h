// An instance that only watches: it fetches a welcome, and feeds the Replica the turns that it overhears.
#pragma once

#include "core/lockstep/LockstepWatcher.h"
#include "core/session/participant/SnapshotReceiver.h"

namespace diorama {

class Watcher : private LockstepWatcher::Host {
public:
    /// What the Replica's Model is.
    enum class View {
        /// This instance's own, since no welcome has come yet.
        Own,
        Rooms,
        /// It has been found unlike the members', and no welcome has replaced it yet.
        False,
    };

    /// It must outlive the tasks that it gives the Replica. `foundNobody` must not call back into it.
    Watcher(PeerId self, const SessionContext& context, Replica& replica, std::function<void()> foundNobody);

    void seek(bool isAlone);
    void hear(PeerId from, const LockstepMessage& message) {
        m_lockstepWatcher.receive(from, message, m_context.clock());
    }
    void hear(PeerId from, const Welcome& welcome);
    void advance() { m_lockstepWatcher.advance(m_context.clock()); }

    /// While a welcome is on its way; otherwise null.
    SnapshotReceiver* joining() { return m_snapshotReceiver ? &*m_snapshotReceiver : nullptr; }
    bool hasLostWelcome() const { return m_snapshotReceiver && m_snapshotReceiver->hasFailed(); }
    void adoptWelcome();

    View view() const { return m_view; }
    void describe(SessionStatus& status, bool isReady) const;

private:
    void announce(const Watch& watch) override { m_context.send(everyone, watch); }
    void deliver(PeerId author, const QByteArray& input) override { enqueue(Delivery{author, input, {}}); }
    void finishTurn(LockstepWatcher::RunId runId, Turn turns) override;
    void loseTrack() override { m_snapshotReceiver.reset(); }
    void findDrift() override { m_view = View::False; }
    void findNobody() override { m_foundNobody(); }

    void enqueue(Task task);

    const SessionContext& m_context;
    Replica& m_replica;
    const std::function<void()> m_foundNobody;
    std::optional<SnapshotReceiver> m_snapshotReceiver;
    View m_view = View::Own;
    LockstepWatcher m_lockstepWatcher;
};

} // namespace diorama
