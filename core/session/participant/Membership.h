// An instance's place among the members: it runs lockstep, feeds the turns to the Replica, welcomes newcomers
// and watchers, and fetches its own welcome.
#pragma once

#include "core/lockstep/Lockstep.h"
#include "core/session/participant/DriftWatch.h"
#include "core/session/participant/Outbox.h"
#include "core/session/participant/SnapshotReceiver.h"
#include "core/session/participant/SnapshotSender.h"

namespace diorama {

class Membership : private Lockstep::Host {
public:
    /// None of these may call back into the Membership.
    struct Listeners {
        std::function<void()> changedRoster;
        std::function<void()> foundNobody;
        std::function<void()> foundRoomFull;
        /// The Replica's Model differs from the leader's. Seeking follows.
        std::function<void()> drifted;
    };

    Membership(PeerId self, const Person& me, const SessionContext& context, Replica& replica, Outbox& outbox,
               Listeners listeners);

    /// Leaves its roster, if it is in one, and looks for the room anew.
    void seek(bool isAlone);
    /// Leaves its roster, and says nothing more until it seeks again.
    void sayGoodbye() { m_lockstep.startOver(m_context.clock()); }

    void hear(PeerId from, const LockstepMessage& message) {
        m_lockstep.receive(from, message, m_context.clock());
    }
    void hear(PeerId from, const Welcome& welcome);
    void hear(PeerId from, const Watch& watch);
    void hear(PeerId from, AskDigestLog question);
    void lose(PeerId peer) { m_lockstep.lose(peer, m_context.clock()); }

    void tick();
    /// Hands lockstep the Outbox's inputs, and lets it send and deliver all that it can.
    void advance();

    Outbox::Route route() const;
    /// From being let into a roster until its welcome has been adopted; otherwise null.
    SnapshotReceiver* joining() { return m_snapshotReceiver ? &*m_snapshotReceiver : nullptr; }
    bool hasLostWelcome() const;
    /// Replaces the Replica's Model by the welcome, which must have been read.
    void adoptWelcome();

    /// It is in a roster whose Model it holds, or has settled alone.
    bool isSettled() const { return !m_lockstep.isSeeking() && !m_snapshotReceiver; }
    /// Every member has applied all that it has sent.
    bool isConfirmed() const { return isSettled() && m_lockstep.isConfirmed(); }
    void hastenConfirmation();
    Time longestRoundTrip() const;
    /// Takes back the Edit that is being sent in parts.
    std::optional<Submission> withdrawPartlySent();

    DriftWatch& driftWatch() { return m_driftWatch; }
    /// Fills in the members, the transfer, and whether it is joining or checked equal.
    void describe(SessionStatus& status) const;

private:
    void send(PeerId to, const LockstepMessage& message) override { m_context.send(to, message); }
    void deliver(PeerId author, const QByteArray& input) override;
    void finishTurn(RosterId roster, Turn turns) override;
    void enter(const Roster& roster, Lockstep::Entry entry) override;
    void settleAlone() override { m_listeners.foundNobody(); }
    void drift(PeerId leader) override;
    void findRoomFull() override { m_listeners.foundRoomFull(); }

    void enqueue(Task task);
    void welcomeWatchers();
    bool needsNoTurns() const { return m_lockstep.roster().members.size() == 1 && !m_isWatched; }

    const PeerId m_self;
    const SessionContext& m_context;
    Replica& m_replica;
    Outbox& m_outbox;
    const Listeners m_listeners;
    SnapshotSender m_snapshotSender;
    DriftWatch m_driftWatch;
    std::optional<SnapshotReceiver> m_snapshotReceiver;
    /// A member that is alone still runs turns, for watchers to overhear.
    bool m_isWatched = false;
    Lockstep m_lockstep;
};

} // namespace diorama
