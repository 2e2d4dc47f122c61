// Finding a leader, and being let in.
#include "core/lockstep/Lockstep.h"

namespace diorama {
namespace {

/// A watcher that keeps losing track must not keep its leader making snapshots.
constexpr Time watcherAdmissionInterval{500};

/// By then a leader that has just frozen has been silent for long enough that its followers answer.
constexpr Time callingInterval = 3 * heartbeatInterval;

} // namespace

void Lockstep::seek() {
    if (m_now >= m_seeking.nextCallAt) {
        m_seeking.nextCallAt = m_now + callingInterval;
        m_host.send(everyone, Seek());
    }
}

void Lockstep::greet(PeerId leader, const Heartbeat& heartbeat) {
    // A full room is greeted too, since its roster may still list us from before our link fell.
    m_seeking.hasFoundRoomFull = heartbeat.members >= maxMembers && !m_watches;
    if (!m_seeking.hasFoundRoomFull) {
        m_seeking.until = m_now + seekingTime;
    }
    m_seeking.nextCallAt = m_now + callingInterval;
    std::erase_if(m_seeking.greeted,
                  [&](const auto& greeted) { return m_now - greeted.second >= heartbeatInterval; });
    if (m_seeking.greeted.emplace(leader, m_now).second) {
        m_host.send(leader, Hello{m_ticket, m_info, m_watches});
    }
}

void Lockstep::hear(PeerId from, const Seek& /*seek*/) {
    const bool lacksLeader = m_following.election || m_now - m_following.heardAt > 2 * heartbeatInterval;
    if (m_role == Role::Leading) {
        m_host.send(from, nextHeartbeat());
    } else if (m_role == Role::Following && !m_watches && lacksLeader) {
        m_host.send(from, Occupied());
    }
}

void Lockstep::hear(PeerId /*from*/, const Occupied& /*occupied*/) {
    if (isSeeking()) {
        m_seeking.until = std::max(*m_seeking.until, m_now + seekingTime);
    }
}

void Lockstep::hear(PeerId from, const Hello& hello) {
    if (m_role != Role::Leading) {
        return;
    }
    const Member* member = roster().find(from);
    if (member && member->ticket == hello.ticket) {
        return;
    }
    noteGone(from);
    const auto watcher = m_leading.watchers.find(from);
    const bool isTooSoon =
        hello.watches && watcher != m_leading.watchers.end() &&
        (watcher->second.first == hello.ticket || m_now - watcher->second.second < watcherAdmissionInterval);
    if (!isTooSoon && std::ssize(m_leading.hellos) < maxMembers + maxWatchers) {
        m_leading.hellos[from] = hello;
    }
}

bool Lockstep::hasWaitingMember() const {
    return std::ranges::any_of(m_leading.hellos, [](const auto& entry) { return !entry.second.watches; });
}

/// Not while an input is arriving in parts, whose start a newcomer would lack.
void Lockstep::admitNewcomers() {
    if (m_leading.hellos.empty() || !m_run.assembler.isIdle() || !m_host.canWelcome()) {
        return;
    }
    RosterChange change;
    QList<Newcomer> newcomers;
    const std::map<PeerId, Hello> hellos = std::exchange(m_leading.hellos, {});
    for (const auto& [peer, hello] : hellos) {
        if (hello.watches) {
            change.addsWatchers = true;
            m_leading.watchers[peer] = {hello.ticket, m_now};
        } else if (roster().members.size() + change.joined.size() < maxMembers) {
            change.joined.append({peer, hello.ticket, hello.info});
            // Its first report has a round trip to make, over a link that is not yet known.
            m_leading.followers.add(peer, {longestTimeout + shortestTimeout}, m_now);
        } else {
            continue;
        }
        newcomers.append({peer, hello.watches});
    }
    if (newcomers.isEmpty()) {
        return;
    }
    makeTurn({.change = change});
    for (const Newcomer& newcomer : std::as_const(newcomers)) {
        m_host.send(newcomer.peer, Admission{hellos.at(newcomer.peer).ticket, roster(), m_run.turns});
    }
    m_host.welcome(newcomers, roster().term, m_run.turns);
}

void Lockstep::hear(PeerId from, const Admission& admission) {
    const Roster& offered = admission.roster;
    const bool isListed = offered.find(m_self) != nullptr;
    if (m_role != Role::Seeking || admission.ticket != m_ticket || isListed == m_watches ||
        offered.leader != from || !offered.find(from)) {
        if (isListed) {
            m_host.send(from, Decline{offered.term, admission.ticket});
        }
        return;
    }
    m_role = Role::Following;
    beginRun(offered, admission.turns);
    m_host.join(from, offered.term, admission.turns);
    m_host.finishTurn(m_runId, admission.turns);
}

void Lockstep::hear(PeerId from, const Decline& decline) {
    const Member* member = roster().find(from);
    if (m_role == Role::Leading && decline.term == roster().term && member &&
        member->ticket == decline.ticket) {
        noteGone(from);
    }
}

} // namespace diorama
