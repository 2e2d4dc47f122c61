// An instance's place in the room, as a member or as a watcher: it runs lockstep, feeds the turns to the
// Replica, welcomes newcomers, and fetches its own welcome.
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
        std::function<LinkDelay()> link;
        std::function<void()> changedRoster;
        std::function<void()> foundNobody;
        std::function<void()> foundRoomFull;
        /// The Replica's Model differs from the leader's. Seeking follows.
        std::function<void()> drifted;
    };

    Membership(PeerId self, const QByteArray& memberInfo, bool watches, const SessionContext& context,
               Replica& replica, Outbox& outbox, Listeners listeners);

    /// Leaves its roster, if it is in one, and looks for the room anew.
    void seek(bool watches, bool isAlone);
    /// Leaves its roster, and says nothing more until it seeks again.
    void sayGoodbye() { m_lockstep.startOver(false, m_context.clock()); }

    void hear(PeerId from, const LockstepMessage& message) {
        m_lockstep.receive(from, message, m_context.clock());
    }
    void hear(PeerId from, const Welcome& welcome);
    void hear(PeerId from, AskDigestLog question);
    void lose(PeerId peer) { m_lockstep.lose(peer, m_context.clock()); }

    void tick();
    /// Hands lockstep the Outbox's inputs, and lets it send and deliver all that it can.
    void advance();

    Outbox::Route route() const;
    /// From being admitted until its welcome has been adopted; otherwise null.
    SnapshotReceiver* joining() { return m_snapshotReceiver ? &*m_snapshotReceiver : nullptr; }
    bool hasLostWelcome() const;
    /// Replaces the Replica's Model by the welcome, which must have been read.
    void adoptWelcome();

    /// It is in a room whose Model it holds, or has settled alone.
    bool isSettled() const { return !m_lockstep.isSeeking() && !m_snapshotReceiver; }
    /// Another member has applied all that it has sent.
    bool isShared() const { return isSettled() && m_lockstep.isShared(); }
    bool hasCompany() const { return m_lockstep.hasCompany(); }
    /// It `isShared`, or no other member is awake.
    bool isConfirmed() const { return isSettled() && m_lockstep.isConfirmed(); }
    void hastenConfirmation() { m_lockstep.hastenConfirmation(); }
    Time longestRoundTrip() const;
    /// Takes back the Edit that is being sent in parts.
    std::optional<Submission> withdrawPartlySent();

    DriftWatch& driftWatch() { return m_driftWatch; }
    /// Fills in the members, the transfer, and whether it is joining or checked equal.
    void describe(SessionStatus& status);

private:
    void send(PeerId to, const LockstepMessage& message) override { m_context.send(to, message); }
    LinkDelay link() const override { return m_listeners.link(); }
    void deliver(PeerId author, const QByteArray& input) override;
    void finishTurn(Lockstep::RunId run, Turn turns) override;
    void changeRoster() override;
    void startOver() override;
    void settleAlone() override { m_listeners.foundNobody(); }
    void findRoomFull() override { m_listeners.foundRoomFull(); }
    void join(PeerId welcomer, TermId term, Turn turns) override;
    bool canWelcome() const override { return m_snapshotSender.isFree(); }
    void welcome(const QList<Lockstep::Newcomer>& newcomers, TermId term, Turn turns) override;
    void drift(PeerId leader) override;

    void enqueue(Task task);
    bool needsNoTurns() const {
        return m_lockstep.roster().members.size() <= 1 && !m_lockstep.roster().isWatched;
    }
    void listMembers();

    const PeerId m_self;
    const SessionContext& m_context;
    Replica& m_replica;
    Outbox& m_outbox;
    const Listeners m_listeners;
    SnapshotSender m_snapshotSender;
    DriftWatch m_driftWatch;
    std::optional<SnapshotReceiver> m_snapshotReceiver;
    Lockstep m_lockstep;
    /// Made anew only now and then, since a room may have hundreds.
    QList<MemberStatus> m_members;
    Time m_membersStaleAt{};
    PeerId m_awaited = nobody;
};

} // namespace diorama
