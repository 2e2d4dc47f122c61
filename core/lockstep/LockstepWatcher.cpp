#include "core/lockstep/LockstepWatcher.h"

#include "core/lockstep/Liveness.h"

namespace diorama {
namespace {

/// Long enough for a leader to make the snapshot of a large scene.
constexpr Time welcomeTimeout{3000};
/// A watcher that keeps losing track must not keep its leader making snapshots.
constexpr Time askingInterval{500};
constexpr qsizetype maxHeldBytes = qsizetype{64} * 1024 * 1024;

qsizetype bytesOf(const Parcel& parcel) {
    qsizetype bytes = qsizetype(sizeof parcel) + (parcel.part ? parcel.part->bytes.size() : 0);
    for (const QByteArray& input : parcel.inputs) {
        bytes += qsizetype(sizeof input) + input.size();
    }
    return bytes;
}

} // namespace

void LockstepWatcher::receive(PeerId from, const LockstepMessage& message, Time now) {
    advance(now);
    std::visit([&](const auto& body) { hear(from, body); }, message);
    run();
}

void LockstepWatcher::advance(Time now) {
    // What the others said while this process was paused is still unread.
    if (now - std::exchange(m_now, now) > pauseThreshold) {
        m_heardAt = now;
    }
    if (now - m_heardAt > (m_round.states.empty() ? seekingTime : longestTimeout)) {
        m_heardAt = now;
        restart();
        m_host.findNobody();
    }
    run();
}

bool LockstepWatcher::wants(PeerId from, RosterId roster) const {
    return !isFollowing() && m_round.states.contains(from) && roster == m_round.roster.id;
}

void LockstepWatcher::followFrom(Turn turns) {
    m_round.next = turns;
    m_runId = RunId{quint64(m_runId) + 1};
    m_host.finishTurn(m_runId, turns);
    run();
}

void LockstepWatcher::restart() {
    if (hasDrifted()) {
        m_host.findDrift();
    }
    m_round = {};
    m_askedAt.reset();
    m_host.loseTrack();
}

void LockstepWatcher::reportDigest(RunId runId, DigestReport digestReport) {
    if (runId == m_runId && isFollowing()) {
        m_round.agreement.reportDigest(digestReport);
    }
}

bool LockstepWatcher::isCheckedEqual() const {
    return std::ranges::all_of(roster().members, [&](const Member& member) {
        return m_round.agreement.verdictOn(member.peer) == Agreement::Verdict::Equal;
    });
}

void LockstepWatcher::hear(PeerId from, const Packet& packet) {
    if (MemberState* state = admit(from, packet.header)) {
        state->sent = std::max(state->sent, packet.turn + 1);
        if (state->parcels.emplace(packet.turn, packet.parcel).second) {
            m_round.heldBytes += bytesOf(packet.parcel);
        }
    }
}

void LockstepWatcher::hear(PeerId from, const Stop& stop) {
    if (MemberState* state = admit(from, stop.header)) {
        state->stoppedAt = stop.header.applied;
        m_round.isEnding = true;
    }
}

void LockstepWatcher::hear(PeerId from, const Heartbeat& heartbeat) {
    if (heartbeat.header.roster != roster().id && heartbeat.members.contains(from) &&
        !heartbeat.members.contains(m_self)) {
        const auto isOurs = [&](PeerId peer) { return m_round.states.contains(peer); };
        const bool isBetter = m_round.states.empty() || m_now - m_heardAt > shortestTimeout ||
                              (std::ranges::none_of(heartbeat.members, isOurs) &&
                               outranks(heartbeat.members, roster().peers()));
        if (isBetter) {
            Roster heard{.id = heartbeat.header.roster};
            for (PeerId peer : heartbeat.members) {
                heard.members.append({.peer = peer});
            }
            restart();
            enter(heard);
        }
    }
    admit(from, heartbeat.header);
}

void LockstepWatcher::hear(PeerId from, const Roster& roster) {
    const auto state = m_round.states.find(from);
    if (state == m_round.states.end() || !roster.find(from)) {
        return;
    }
    if (roster.id == m_round.roster.id && roster.peers() == m_round.roster.peers()) {
        m_round.roster.members = roster.members;
    } else if (roster.previous == m_round.roster.id) {
        // With no turns to pass on, every survivor stopped at the same one.
        const std::optional<Turn> end =
            roster.turns.empty() ? state->second.stoppedAt : roster.turns.rbegin()->first + 1;
        const bool carriesOn = isFollowing() && end && catchUp(roster.turns, *end);
        if (!carriesOn) {
            restart();
        }
        enter(roster);
        if (carriesOn) {
            m_host.announce({roster.id, false});
            followFrom(0);
        }
    }
}

LockstepWatcher::MemberState* LockstepWatcher::admit(PeerId from, const MessageHeader& header) {
    const auto state = m_round.states.find(from);
    if (header.roster != roster().id || state == m_round.states.end()) {
        return nullptr;
    }
    m_heardAt = m_now;
    state->second.sent = std::max(state->second.sent, header.applied);
    if (header.digestReport) {
        m_round.agreement.hear(from, *header.digestReport);
    }
    return &state->second;
}

void LockstepWatcher::enter(const Roster& roster) {
    m_round = {.roster = {roster.id, roster.previous, {}, roster.members}};
    for (const Member& member : roster.members) {
        m_round.states[member.peer] = {};
    }
    m_heardAt = m_now;
}

void LockstepWatcher::run() {
    while (isFollowing() && !m_round.isEnding && applyNextTurn()) {
    }
    if (hasDrifted() || hasLostTrack()) {
        restart();
    }
    const bool isAskDue = m_askedAt ? m_now - *m_askedAt > welcomeTimeout : m_now >= m_nextAskAt;
    if (!m_round.states.empty() && !isFollowing() && isAskDue) {
        m_askedAt = m_now;
        m_nextAskAt = m_now + askingInterval;
        m_host.announce({roster().id, true});
    }
}

bool LockstepWatcher::applyNextTurn() {
    Parcels parcels;
    for (const auto& [peer, state] : m_round.states) {
        const auto parcel = state.parcels.find(*m_round.next);
        if (parcel == state.parcels.end()) {
            return false;
        }
        parcels[peer] = parcel->second;
    }
    return applyTurn(parcels);
}

bool LockstepWatcher::applyTurn(const Parcels& parcels) {
    // To pass over an input would leave a state that the room never had.
    m_round.isStuck = std::ranges::any_of(m_round.states, [&](const auto& entry) {
        const auto parcel = parcels.find(entry.first);
        return parcel != parcels.end() && entry.second.assembler.lacksStartOf(parcel->second);
    });
    if (m_round.isStuck) {
        return false;
    }
    const Turn next = ++*m_round.next;
    for (auto& [peer, state] : m_round.states) {
        if (const auto parcel = parcels.find(peer); parcel != parcels.end()) {
            for (const QByteArray& input : state.assembler.inputsOf(parcel->second)) {
                m_host.deliver(peer, input);
            }
        }
        while (!state.parcels.empty() && state.parcels.begin()->first < next) {
            m_round.heldBytes -= bytesOf(state.parcels.extract(state.parcels.begin()).mapped());
        }
    }
    m_host.finishTurn(m_runId, next);
    return true;
}

/// Returns whether it now stands at `end`.
bool LockstepWatcher::catchUp(const Turns& turns, Turn end) {
    while (*m_round.next < end) {
        const auto reported = turns.find(*m_round.next);
        if (!(reported != turns.end() ? applyTurn(reported->second) : applyNextTurn())) {
            return false;
        }
    }
    return *m_round.next == end;
}

bool LockstepWatcher::hasDrifted() const {
    return std::ranges::any_of(roster().members, [&](const Member& member) {
        return m_round.agreement.verdictOn(member.peer) == Agreement::Verdict::Different;
    });
}

bool LockstepWatcher::hasLostTrack() const {
    const auto hasMissed = [&](const auto& entry) {
        const MemberState& state = entry.second;
        return isFollowing() && state.sent > *m_round.next && !state.parcels.contains(*m_round.next);
    };
    return m_round.isStuck || m_round.heldBytes > maxHeldBytes ||
           std::ranges::any_of(m_round.states, hasMissed);
}

} // namespace diorama
