#include "core/session/participant/Watcher.h"

#include "core/session/participant/MemberInfo.h"

namespace diorama {

Watcher::Watcher(PeerId self, const SessionContext& context, Replica& replica,
                 std::function<void()> foundNobody)
    : m_context(context), m_replica(replica), m_foundNobody(std::move(foundNobody)),
      m_lockstepWatcher(self, *this, context.clock()) {}

void Watcher::seek(bool isAlone) {
    m_lockstepWatcher.restart();
    if (isAlone) {
        findNobody();
    }
}

void Watcher::hear(PeerId from, const Welcome& welcome) {
    if (m_lockstepWatcher.wants(from, welcome.roster)) {
        m_snapshotReceiver.emplace(m_context, from);
        m_snapshotReceiver->hear(welcome);
        m_lockstepWatcher.followFrom(welcome.turns);
    }
}

void Watcher::adoptWelcome() {
    m_view = View::Rooms;
    m_snapshotReceiver->handTo(m_replica);
    m_snapshotReceiver.reset();
}

void Watcher::describe(SessionStatus& status, bool isReady) const {
    const Roster& roster = m_lockstepWatcher.roster();
    const bool hasFoundNobody = isReady && roster.members.isEmpty();
    status.isJoining = m_snapshotReceiver || !(m_lockstepWatcher.isFollowing() || hasFoundNobody);
    status.isCheckedEqual = m_lockstepWatcher.isCheckedEqual();
    status.members.clear();
    for (const Member& member : roster.members) {
        // A watcher hears of members before it hears who they are.
        if (!member.info.isEmpty()) {
            status.members.append({member.peer, personOf(member.info)});
        }
    }
    status.transfer = m_snapshotReceiver ? m_snapshotReceiver->transfer() : std::nullopt;
}

void Watcher::finishTurn(LockstepWatcher::RunId runId, Turn turns) {
    enqueue([this, runId, turns] {
        m_lockstepWatcher.reportDigest(runId, {turns, m_replica.model().digest()});
    });
}

void Watcher::enqueue(Task task) {
    m_snapshotReceiver ? m_snapshotReceiver->hold(std::move(task)) : m_replica.enqueue(std::move(task));
}

} // namespace diorama
