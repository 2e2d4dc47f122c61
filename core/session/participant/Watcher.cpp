#include "core/session/participant/Watcher.h"

#include "core/session/participant/Card.h"

namespace diorama {

Watcher::Watcher(PeerId self, const Line& line, Replica& replica, std::function<void()> foundNobody)
    : m_line(line), m_replica(replica), m_foundNobody(std::move(foundNobody)),
      m_spectator(self, *this, line.clock()) {}

void Watcher::seek(bool isAlone) {
    m_spectator.restart();
    if (isAlone) {
        findNobody();
    }
}

void Watcher::hear(PeerId from, const Welcome& welcome) {
    if (m_spectator.wants(from, welcome.roster)) {
        m_joining.emplace(m_line, from);
        m_joining->hear(welcome);
        m_spectator.followFrom(welcome.turns);
    }
}

void Watcher::adoptWelcome() {
    m_view = View::Rooms;
    m_joining->handTo(m_replica);
    m_joining.reset();
}

void Watcher::describe(SessionStatus& status, bool isReady) const {
    const Roster& roster = m_spectator.roster();
    const bool hasFoundNobody = isReady && roster.members.isEmpty();
    status.isJoining = m_joining || !(m_spectator.isFollowing() || hasFoundNobody);
    status.isCheckedEqual = m_spectator.isCheckedEqual();
    status.members.clear();
    for (const Member& member : roster.members) {
        // A watcher hears of members before it hears who they are.
        if (!member.card.isEmpty()) {
            status.members.append({member.peer, personOn(member.card)});
        }
    }
    status.transfer = m_joining ? m_joining->transfer() : std::nullopt;
}

void Watcher::finishTurn(Spectator::Stretch stretch, Turn turns) {
    enqueue([this, stretch, turns] { m_spectator.vouch(stretch, {turns, m_replica.model().digest()}); });
}

void Watcher::enqueue(Task task) {
    m_joining ? m_joining->hold(std::move(task)) : m_replica.enqueue(std::move(task));
}

} // namespace diorama
