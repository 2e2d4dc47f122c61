// What all roles share: the time, starting over, and applying a turn.
#include "core/lockstep/Lockstep.h"

#include "core/base/Invariant.h"

namespace diorama {

Lockstep::Lockstep(PeerId self, QByteArray info, bool watches, Host& host)
    : m_self(self), m_info(std::move(info)), m_host(host), m_watches(watches) {
    m_run.roster = rosterAlone();
}

void Lockstep::startOver(bool watches, Time now) {
    setTime(now);
    m_watches = watches;
    startOver();
}

void Lockstep::stopSeeking() {
    if (!isSeeking()) {
        return;
    }
    m_seeking.until.reset();
    m_role = m_watches ? Role::Seeking : Role::Leading;
    if (std::exchange(m_seeking.hasFoundRoomFull, false)) {
        m_host.findRoomFull();
    }
    m_host.settleAlone();
    run();
}

void Lockstep::receive(PeerId from, const LockstepMessage& message, Time now) {
    setTime(now);
    if (from != m_self) {
        std::visit([&](const auto& body) { hear(from, body); }, message);
        run();
    }
}

void Lockstep::lose(PeerId peer, Time now) {
    setTime(now);
    m_leading.hellos.erase(peer);
    noteGone(peer);
    run();
}

void Lockstep::advance(Time now) {
    setTime(now);
    m_claims.expire(now);
    if (isSeeking() && now >= m_seeking.until) {
        stopSeeking();
    } else if (m_role == Role::Following && !m_following.election &&
               now - m_following.heardAt > timeoutBetween(m_host.link(), m_run.links[roster().leader])) {
        loseLeader(true);
    }
    run();
}

void Lockstep::dropInputs() {
    m_inputs = {};
    m_run.assembler.forget(m_self);
}

void Lockstep::reportDigest(RunId run, DigestReport digestReport) {
    if (run == m_runId) {
        m_run.agreement.reportDigest(digestReport);
    }
}

PeerId Lockstep::awaited() const {
    const bool isWaiting = m_role == Role::Following && !m_inputs.isEmpty() &&
                           m_now - m_following.heardAt > 2 * heartbeatInterval;
    return isWaiting ? roster().leader : nobody;
}

std::optional<Time> Lockstep::roundTripTo(PeerId peer) const {
    const auto known = m_run.links.find(peer);
    const LinkDelay theirs = known == m_run.links.end() ? std::nullopt : known->second;
    const LinkDelay own = m_host.link();
    return own && theirs && peer != m_self ? std::optional(*own + *theirs) : std::nullopt;
}

bool Lockstep::isShared() const {
    if (!m_inputs.isEmpty()) {
        return false;
    }
    if (m_role == Role::Following) {
        return !m_following.election && m_following.appliedByLeader >= m_run.turnsWithOwnInputs;
    }
    return m_leading.followers.hasAnyApplied(m_run.turnsWithOwnInputs);
}

bool Lockstep::isConfirmed() const {
    if (m_role == Role::Following) {
        return isShared();
    }
    return m_inputs.isEmpty() && !hasWaitingMember() &&
           (isShared() || !m_leading.followers.isAnyAwake(m_now));
}

bool Lockstep::hasCompany() const {
    const std::optional<Time> heardAt = m_leading.outsiderHeardAt;
    return roster().members.size() > 1 || hasWaitingMember() || (heardAt && m_now - *heardAt < longestStall);
}

bool Lockstep::isCheckedEqual() const {
    if (m_role != Role::Following) {
        return m_leading.followers.areAllEqual();
    }
    return m_run.isAllEqual && m_run.agreement.verdict() == Agreement::Verdict::Equal;
}

void Lockstep::setTime(Time now) {
    // What the others said meanwhile is still unread, so their silence proves nothing yet.
    if (const Time before = std::exchange(m_now, now); before != Time() && now - before > pauseThreshold) {
        m_wokeAt = now;
        m_following.heardAt = now;
        m_leading.followers.excuseSilence(now);
        if (m_following.election) {
            m_following.election->deadline = now + electionStep();
        }
        if (m_seeking.until) {
            m_seeking.until = std::max(*m_seeking.until, now + seekingTime);
        }
    }
}

void Lockstep::run() {
    // Each of these may lead to another role.
    if (m_role == Role::Following) {
        elect();
    }
    if (m_role == Role::Following) {
        follow();
    }
    if (m_role == Role::Leading) {
        lead();
    } else if (isSeeking()) {
        seek();
    }
    checkInvariants();
}

void Lockstep::startOver(bool disbands) {
    const PeerId deputy = m_leading.followers.deputy(m_run.turnsWithOwnInputs, m_host.link(), m_now);
    m_host.send(everyone, Goodbye{m_ticket, deputy, disbands});
    m_role = Role::Seeking;
    m_ticket = Ticket{freshId()};
    m_seeking = {m_now + seekingTime, m_now, {}};
    beginRun(rosterAlone(), 0);
    m_host.startOver();
}

Roster Lockstep::rosterAlone() {
    return m_watches ? Roster() : Roster{TermId{freshId()}, m_self, {{m_self, m_ticket, m_info}}};
}

void Lockstep::beginRun(Roster roster, Turn turns) {
    m_runId = RunId{quint64(m_runId) + 1};
    m_run = {.roster = std::move(roster), .turns = turns};
    m_inputs = {};
    m_following = {.heardAt = m_now};
    m_reporting = {};
    m_leading = {};
}

void Lockstep::applyTurn(const Packet& packet) {
    ++m_run.turns;
    if (packet.author == m_self) {
        m_inputs.pop();
        m_run.turnsWithOwnInputs = m_run.turns;
    }
    for (const QByteArray& input : m_run.assembler.inputsOf(packet.author, packet.parcel)) {
        m_host.deliver(packet.author, input);
    }
    if (const std::optional<RosterChange>& change = packet.change) {
        for (PeerId peer : change->left) {
            m_run.roster.members.removeIf([&](const Member& member) { return member.peer == peer; });
            m_run.assembler.forget(peer);
            m_claims.forget(peer);
            m_run.gone.erase(peer);
            m_run.links.erase(peer);
        }
        for (const Member& member : change->joined) {
            if (!roster().find(member.peer) && roster().members.size() < maxMembers) {
                m_run.roster.members.append(member);
                m_run.isAllEqual = false;
            }
        }
        m_run.roster.isWatched |= change->addsWatchers;
        m_host.changeRoster();
    }
    m_host.finishTurn(m_runId, m_run.turns);
}

void Lockstep::noteGone(PeerId peer) {
    if (peer == m_self || !isPresent(peer)) {
        return;
    }
    m_run.gone[peer] = m_now;
    m_leading.followers.remove(peer);
    m_host.changeRoster();
    if (m_role == Role::Following && peer == roster().leader) {
        loseLeader(false);
    }
}

void Lockstep::hear(PeerId from, const Goodbye& goodbye) {
    m_leading.hellos.erase(from);
    // A leader's messages come in order, so its Goodbye counts even if the one for this ticket was lost.
    const bool isFromLeader = m_role == Role::Following && from == roster().leader;
    if (isFromLeader && goodbye.disbands) {
        startOver();
        return;
    }
    if (isFromLeader && goodbye.deputy != nobody) {
        m_following.deputy = goodbye.deputy;
    }
    if (const Member* member = roster().find(from);
        isFromLeader || (member && member->ticket == goodbye.ticket)) {
        noteGone(from);
    }
}

void Lockstep::hear(PeerId from, const Heartbeat& heartbeat) {
    if (isInTurn(from, heartbeat.header, heartbeat)) {
        hearLeader(heartbeat);
    } else if (m_role == Role::Seeking) {
        greet(from, heartbeat);
    } else if (m_role == Role::Leading) {
        challenge(from, heartbeat);
    }
}

quint64 Lockstep::freshId() {
    return quint64(digestOf(QByteArray::number(quint64(m_self)) + '/' + QByteArray::number(++m_idsMade)));
}

void Lockstep::checkInvariants() const {
    checkInvariant(m_role != Role::Leading || (roster().leader == m_self && !m_watches),
                   "only the member that the roster names leads");
    checkInvariant(m_role == Role::Leading || m_leading.followers.isEmpty(), "only a leader has followers");
    checkInvariant(m_role != Role::Leading || m_inputs.bytesOnTheirWay() == 0,
                   "a leader's own parcel has its turn at once");
    checkInvariant(m_inputs.bytesOnTheirWay() < windowBytes + maxParcelBytes,
                   "a follower has at most a window of inputs on their way");
}

} // namespace diorama
