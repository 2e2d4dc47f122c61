// How the lead passes on: by yielding, by taking over from a leader that is lost, and between two leaders.
#include "core/lockstep/Lockstep.h"

namespace diorama {

/// With no proposer, the room is idle, and the next to edit should not have to wait for a slow link.
void Lockstep::considerYielding(PeerId proposer) {
    const bool rests =
        m_inputs.isEmpty() && (!m_leading.editedAt || m_now - *m_leading.editedAt >= restingTime);
    const PeerId heir = proposer == nobody && rests ? m_leading.followers.quickest(m_now) : proposer;
    const Followers::Follower* follower = m_leading.followers.find(heir);
    if (!follower || !follower->mayLead(m_now) || !follower->link || !m_host.link()) {
        return;
    }
    if (!isAboutAsQuick(m_host.link(), follower->link) ||
        (rests && proposer != nobody && isAboutAsQuick(follower->link, m_host.link()))) {
        yieldTo(heir);
    }
}

void Lockstep::yieldTo(PeerId heir) {
    Yield yield{header(), heir, {}};
    for (const Member& member : roster().members) {
        if (const Followers::Follower* follower = m_leading.followers.find(member.peer)) {
            yield.standings.append(
                {std::max(follower->deadline - m_now, Time()), follower->link, follower->isEqual});
        } else {
            yield.standings.append({longestTimeout, m_host.link(), true});
        }
    }
    m_host.send(everyone, yield);
    m_run.agreement.regardAsEqual();
    m_role = Role::Following;
    m_leading = {};
    m_reporting = {};
    m_following = {.heardAt = m_now, .deputy = heir};
    loseLeader(false);
}

void Lockstep::hear(PeerId from, const Yield& yield) {
    if (!isInTurn(from, yield.header, yield)) {
        return;
    }
    if (yield.heir == m_self && !m_watches && m_run.agreement.latest() &&
        yield.standings.size() == roster().members.size()) {
        claim(yield.standings);
    } else {
        m_following.deputy = yield.heir;
        loseLeader(false);
    }
}

void Lockstep::hear(PeerId from, const LeadClaim& claim) {
    if (m_role != Role::Leading || claim.previous != roster().term) {
        m_claims.add(from, claim, m_now);
        hear(from, Occupied());
    } else if (m_wokeAt && m_now - *m_wokeAt < longestTimeout) {
        startOver();
    } else if (isPresent(from)) {
        m_leading.outsiderHeardAt = m_now;
        noteGone(from);
        callRoll();
    }
}

void Lockstep::hear(PeerId from, const Candidacy& candidacy) {
    if (m_role == Role::Following && candidacy.term == roster().term && isPresent(from)) {
        m_following.candidates[from] = candidacy.turns;
    }
    hear(from, Occupied());
}

void Lockstep::loseLeader(bool isDoubtful) {
    if (m_following.election) {
        m_following.election->isDoubtful &= isDoubtful;
    } else {
        m_following.election = {m_now + (m_watches ? longestTimeout : electionStep()), isDoubtful};
    }
}

void Lockstep::elect() {
    while (m_role == Role::Following && m_following.election && followClaim()) {
    }
    if (m_role != Role::Following || !m_following.election) {
        return;
    }
    Election& election = *m_following.election;
    std::map<PeerId, Turn>& candidates = m_following.candidates;
    const bool isDue = m_now >= election.deadline;
    // Someone who still awaits a welcome has no state to lead from.
    if (m_watches || !m_run.agreement.latest()) {
        if (m_watches && isDue) {
            startOver();
        }
        return;
    }
    if (m_following.deputy == m_self) {
        claim({});
        return;
    }
    if (!candidates.contains(m_self)) {
        if (!isDue && isPresent(m_following.deputy)) {
            return;
        }
        candidates[m_self] = m_run.turns;
        election.deadline = m_now + electionStep();
        m_host.send(everyone, Candidacy{roster().term, m_run.turns});
    }
    const PeerId best = bestCandidate();
    const auto isAccountedFor = [&](const Member& member) {
        return candidates.contains(member.peer) || isGone(member.peer) ||
               (member.peer == roster().leader && election.isDoubtful);
    };
    if (best == m_self &&
        (m_now >= election.deadline || std::ranges::all_of(roster().members, isAccountedFor))) {
        claim({});
    } else if (m_now >= election.deadline + 2 * electionStep()) {
        candidates.erase(best);
        election.deadline = m_now;
    }
}

/// The one with the most turns, and of those the oldest.
PeerId Lockstep::bestCandidate() const {
    PeerId best = m_self;
    Turn most = -1;
    for (const Member& member : roster().members) {
        const auto candidate = m_following.candidates.find(member.peer);
        if (candidate != m_following.candidates.end() && !isGone(member.peer) && candidate->second > most) {
            std::tie(best, most) = *candidate;
        }
    }
    return best;
}

/// Returns whether there was a claim to look at.
bool Lockstep::followClaim() {
    const std::optional<Claims::Claimant> claimant = m_claims.takeSuccessorOf(roster().term);
    if (!claimant) {
        return false;
    }
    if (!roster().find(claimant->peer)) {
        return true;
    }
    if (claimant->claim.header.turns != m_run.turns) {
        startOver();
        return true;
    }
    enterTerm(claimant->claim.header.term, claimant->peer);
    // One that has gone since may have made turns that the next leader goes on from.
    const bool isGone = m_run.gone.erase(claimant->peer) > 0;
    for (const LockstepMessage& message : claimant->messages) {
        std::visit([&](const auto& body) { hear(claimant->peer, body); }, message);
    }
    if (isGone) {
        noteGone(claimant->peer);
    }
    return true;
}

/// Without standings, the last leader is lost, and it is not known who else is still there.
void Lockstep::claim(const QList<Standing>& standings) {
    const TermId previous = roster().term;
    if (m_following.election && m_following.election->isDoubtful) {
        m_run.gone[roster().leader] = m_now;
        m_leading.outsiderHeardAt = m_following.heardAt;
    }
    enterTerm(TermId{freshId()}, m_self);
    m_role = Role::Leading;
    m_leading.editedAt = m_now;
    for (qsizetype index = 0; const Member& member : roster().members) {
        const Standing assumed{longestTimeout + electionStep(), m_run.links[member.peer], m_run.isAllEqual};
        const Standing standing = standings.value(index++, assumed);
        if (member.peer != m_self && !m_run.gone.contains(member.peer)) {
            m_leading.followers.add(member.peer, standing, m_now);
        }
    }
    m_host.send(everyone, LeadClaim{header(), previous});
    if (standings.isEmpty()) {
        callRoll();
    }
}

void Lockstep::enterTerm(TermId term, PeerId leader) {
    m_run.roster.term = term;
    m_run.roster.leader = leader;
    m_following = {.heardAt = m_now};
    m_inputs.rewind();
    // The last report may have reached the old leader too late, and in a large room the next is far off.
    if (m_now - m_reporting.sentAt < timeoutBetween(m_host.link(), m_run.links[leader])) {
        m_reporting.nextAt = m_now;
    }
}

/// Long enough for a claim or a Candidacy to arrive from someone who lost the leader a little later.
Time Lockstep::electionStep() const {
    const Time unknown = heartbeatInterval;
    const Time roundTrip = roundTripTo(m_following.deputy).value_or(2 * m_host.link().value_or(unknown));
    return std::min(heartbeatInterval + 2 * roundTrip, shortestTimeout);
}

void Lockstep::challenge(PeerId rival, const Heartbeat& heartbeat) {
    if (heartbeat.members >= maxMembers && roster().members.size() == 1) {
        m_host.findRoomFull();
    }
    // A full room could not take the other in.
    if (heartbeat.members >= maxMembers || roster().members.size() >= maxMembers) {
        return;
    }
    m_leading.outsiderHeardAt = m_now;
    if (!m_leading.rollCalledAt || m_now - *m_leading.rollCalledAt > longestTimeout) {
        callRoll();
    }
    m_host.send(rival, Challenge{heartbeat.header.term, m_leading.followers.support()});
}

void Lockstep::hear(PeerId from, const Challenge& challenge) {
    if (m_role != Role::Leading || challenge.term != roster().term) {
        return;
    }
    const std::optional<Time> called = m_leading.rollCalledAt;
    const bool hasCounted = m_leading.followers.isEmpty() ||
                            (called && m_now - *called <= longestTimeout &&
                             (m_leading.followers.haveAllAnswered() || m_now - *called >= electionStep()));
    const qsizetype support = m_leading.followers.support();
    if (hasCounted && (challenge.support != support ? challenge.support > support : from < m_self)) {
        startOver(true);
    }
}

} // namespace diorama
