// Time, heartbeats, and finding the others.
#include "core/lockstep/Lockstep.h"

#include "core/base/Invariant.h"

namespace diorama {
namespace {

constexpr Time noticeableWait{300};

} // namespace

Lockstep::Lockstep(PeerId self, QByteArray info, Host& host)
    : m_self(self), m_info(std::move(info)), m_host(host) {
    m_round.roster.members = {{self, {}, m_info}};
    m_round.states[self] = {};
    m_seekingUntil = Time::max();
}

void Lockstep::startOver(Time now) {
    setTime(now);
    m_greeted.clear();
    m_seekingUntil = now + seekingTime;
    enter({freshRosterId(), {}, {}, {{m_self, roster().id, m_info}}}, Entry::StartedOver);
}

void Lockstep::stopSeeking() {
    if (std::exchange(m_isSeeking, false)) {
        m_host.settleAlone();
        beat();
    }
}

void Lockstep::receive(PeerId from, const LockstepMessage& message, Time now) {
    setTime(now);
    if (from != m_self) {
        m_lost.erase(from);
        std::visit([&](const auto& body) { hear(from, body); }, message);
        run();
    }
}

void Lockstep::lose(PeerId peer, Time now) {
    setTime(now);
    m_lost[peer] = now;
    m_round.hellos.erase(peer);
    regardAsGone(peer);
    run();
}

void Lockstep::advance(Time now) {
    setTime(now);
    std::erase_if(m_lost, [&](const auto& lost) { return now - lost.second > longestTimeout; });
    std::erase_if(m_greeted, [&](const auto& greeted) { return now - greeted.second >= heartbeatInterval; });
    for (const auto& [peer, state] : m_round.states) {
        if (state.liveness.hasTimedOut(now)) {
            regardAsGone(peer);
        }
    }
    if (m_isSeeking && now >= m_seekingUntil) {
        stopSeeking();
    }
    run();
}

void Lockstep::reportDigest(RosterId roster, DigestReport digestReport) {
    if (roster == m_round.roster.id) {
        m_round.agreement.reportDigest(digestReport);
        m_nextBeatAt = digestReport.turns == 0 ? m_now : m_nextBeatAt;
    }
}

bool Lockstep::isPresent(PeerId peer) const {
    const auto state = m_round.states.find(peer);
    return state != m_round.states.end() && !state->second.isGone;
}

bool Lockstep::isAwaited(PeerId peer) const {
    if (!isPresent(peer) || !m_round.waitingSince || m_now - *m_round.waitingSince < noticeableWait) {
        return false;
    }
    const MemberState& state = m_round.states.at(peer);
    return isStopped() ? !state.stop : state.parcels.empty();
}

std::optional<Time> Lockstep::roundTripTo(PeerId peer) const {
    return isPresent(peer) ? m_round.states.at(peer).liveness.roundTrip() : std::nullopt;
}

bool Lockstep::isConfirmed() const {
    return m_inputs.isEmpty() && std::ranges::all_of(roster().members, [&](const Member& member) {
               return member.peer == m_self ||
                      m_round.agreement.hasReported(member.peer, m_round.turnsWithOwnInputs);
           });
}

bool Lockstep::isCheckedEqual() const {
    return std::ranges::all_of(roster().members, [&](const Member& member) {
        return member.peer == m_self || m_round.agreement.verdictOn(member.peer) == Agreement::Verdict::Equal;
    });
}

void Lockstep::hear(PeerId from, const Heartbeat& heartbeat) {
    if (heartbeat.header.roster != roster().id) {
        meet(heartbeat);
    } else if (MemberState* state = admit(from, heartbeat.header, false)) {
        state->liveness.hearBeat(heartbeat.sentAt, heartbeat.echoes.value(heartbeat.members.indexOf(m_self)),
                                 m_now);
    }
}

void Lockstep::meet(const Heartbeat& heartbeat) {
    if (heartbeat.members.isEmpty()) {
        return;
    }
    if (heartbeat.members.size() >= maxMembers && !heartbeat.members.contains(m_self)) {
        m_host.findRoomFull();
        return;
    }
    if (!m_isSeeking) {
        // A roster that shares a member with ours is one that we have left, or are about to hear of.
        const auto isOurs = [&](PeerId peer) { return m_round.states.contains(peer); };
        if (std::ranges::any_of(heartbeat.members, isOurs) ||
            !outranks(heartbeat.members, roster().peers())) {
            return;
        }
        startOver(m_now);
    }
    m_seekingUntil = m_now + seekingTime;
    const PeerId first = heartbeat.members.front();
    if (first != m_self && m_greeted.emplace(first, m_now).second) {
        m_host.send(first, Hello{roster().id, m_info});
    }
}

void Lockstep::beat() {
    m_nextBeatAt = m_now + heartbeatInterval;
    Heartbeat heartbeat{header(false), roster().peers(), m_now, {}};
    for (const Member& member : roster().members) {
        heartbeat.echoes.append(m_round.states.at(member.peer).liveness.echo(m_now));
    }
    m_host.send(everyone, heartbeat);
}

void Lockstep::setTime(Time now) {
    // What the others said meanwhile is still unread, so their silence proves nothing yet.
    if (now - std::exchange(m_now, now) > pauseThreshold) {
        m_wokeAt = now;
        m_seekingUntil = std::max(m_seekingUntil, now + seekingTime);
        for (auto& [peer, state] : m_round.states) {
            state.liveness.hear(now);
        }
    }
}

void Lockstep::run() {
    concludeIfLeader();
    while (!isStopped() && (sendPacket() || applyNextTurn())) {
    }
    checkInvariants();
    if (!isStopped() && ownState().parcels.empty()) {
        m_round.waitingSince.reset();
    } else if (!m_round.waitingSince) {
        m_round.waitingSince = m_now;
    }
    if (const PeerId first = leader(); m_round.agreement.verdictOn(first) == Agreement::Verdict::Different) {
        m_host.drift(first);
        startOver(m_now);
    }
    if (!m_isSeeking && m_now >= m_nextBeatAt) {
        beat();
    }
}

void Lockstep::checkInvariants() const {
    const auto own = m_round.states.find(m_self);
    const bool isPresent = own != m_round.states.end() && !own->second.isGone;
    checkInvariant(isPresent, "a member is present in its own roster");
    checkInvariant(!isPresent || own->second.applied == m_round.applied,
                   "a member reports the turns that it has applied");
    checkInvariant(!isPresent || std::ssize(own->second.parcels) <= lead + 1,
                   "a member sends at most `lead` turns ahead");
    const Turns& recent = m_round.recent;
    checkInvariant(std::ssize(recent) == std::min(m_round.applied, lead + 1) &&
                       (recent.empty() || recent.rbegin()->first == m_round.applied - 1),
                   "a member keeps the last `lead` + 1 turns, for those who lack them");
}

PeerId Lockstep::leader() const {
    return std::ranges::find_if(roster().members,
                                [&](const Member& member) { return isPresent(member.peer); })
        ->peer;
}

} // namespace diorama
