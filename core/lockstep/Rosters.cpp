// Joining, leaving and dropping are one mechanism: all stop, the leader gathers the last turns, a roster
// follows.
#include "core/lockstep/Lockstep.h"

namespace diorama {

void Lockstep::hear(PeerId from, const Stop& stop) {
    if (MemberState* state = admit(from, stop.header, true)) {
        state->stop = stop.recent;
        this->stop();
    }
}

void Lockstep::hear(PeerId from, const Hello& hello) {
    const bool hasRoom = std::ssize(m_round.hellos) + roster().members.size() < maxMembers;
    if (!m_isSeeking && leader() == m_self && !isPresent(from) && hasRoom) {
        m_round.hellos[from] = {from, hello.origin, hello.info};
        stop();
    }
}

void Lockstep::hear(PeerId from, const Roster& roster) {
    const RosterId current = m_round.roster.id;
    const Member* sender = roster.find(from);
    if (roster.id == current || !sender) {
        return;
    }
    const bool continuesOurs = roster.previous == current;
    const Member* listed = roster.find(m_self);
    if (listed && listed->origin == current) {
        if (!continuesOurs) {
            enter(roster, Entry::Joined);
        } else if (catchUp(roster.turns)) {
            enter(roster, Entry::Survived);
        } else {
            startOver(m_now);
        }
        return;
    }
    if (listed && listed->origin != roster.previous && from == roster.members.front().peer) {
        m_host.send(everyone, Decline{roster.id});
    }
    // Dropped in its sleep, it goes back as the joiner, so that those who stayed awake keep their history.
    if (continuesOurs && m_wokeAt && m_now - *m_wokeAt < longestTimeout) {
        startOver(m_now);
    } else if (const Member* known = m_round.roster.find(from)) {
        if (sender->origin == current || sender->origin == known->origin) {
            regardAsGone(from);
        }
    } else if (roster.previous == RosterId() && leader() == m_self) {
        // A stranger is seeking: answering now makes its join a matter of a few trips.
        m_nextBeatAt = m_now;
    }
}

void Lockstep::hear(PeerId from, const Decline& decline) {
    if (decline.roster == roster().id) {
        regardAsGone(from);
    }
}

void Lockstep::regardAsGone(PeerId peer) {
    if (peer != m_self && isPresent(peer)) {
        m_round.states.at(peer).isGone = true;
        stop();
    }
}

void Lockstep::stop() {
    if (isStopped()) {
        return;
    }
    Turn appliedByAll = m_round.applied;
    for (const auto& [peer, state] : m_round.states) {
        appliedByAll = std::min(appliedByAll, state.applied);
    }
    const Turns recent(m_round.recent.lower_bound(appliedByAll), m_round.recent.end());
    ownState().stop = recent;
    m_host.send(everyone, Stop{header(true), recent});
}

void Lockstep::concludeIfLeader() {
    const auto isAccountedFor = [](const auto& entry) { return entry.second.isGone || entry.second.stop; };
    // The new roster may have to stop at once, for a member that the channel has reported meanwhile.
    while (isStopped() && leader() == m_self && std::ranges::all_of(m_round.states, isAccountedFor)) {
        Roster next{freshRosterId(), roster().id, {}, {}};
        Turn appliedByAll = m_round.applied;
        for (const Member& member : roster().members) {
            if (const MemberState& state = m_round.states.at(member.peer); !state.isGone) {
                next.members.append({member.peer, roster().id, member.info});
                next.turns.insert(state.stop->begin(), state.stop->end());
                appliedByAll = std::min(appliedByAll, state.applied);
            }
        }
        for (const auto& [peer, newcomer] : m_round.hellos) {
            next.members.append(newcomer);
        }
        catchUp(next.turns);
        std::erase_if(next.turns, [&](const auto& turn) {
            return turn.first < appliedByAll || turn.first >= m_round.applied;
        });
        enter(next, Entry::Survived);
    }
}

void Lockstep::enter(const Roster& roster, Entry entry) {
    Round round{.roster = {roster.id, roster.previous, {}, roster.members}};
    for (const Member& member : roster.members) {
        MemberState& state = round.states[member.peer];
        if (member.origin == m_round.roster.id && m_round.states.contains(member.peer)) {
            state.liveness = m_round.states.at(member.peer).liveness;
        }
        state.liveness.hear(m_now);
    }
    m_round = std::move(round);
    m_isSeeking = entry == Entry::StartedOver;
    m_nextBeatAt = m_now;
    entry == Entry::Survived ? m_inputs.rewind() : dropInputs();

    // Everyone repeats it before anything else, so that no packet can overtake it.
    m_host.send(everyone, roster);
    m_host.enter(m_round.roster, entry);
    for (const auto& [peer, when] : m_lost) {
        regardAsGone(peer);
    }
}

RosterId Lockstep::freshRosterId() {
    const QByteArray origin = QByteArray::number(quint64(m_self)) + '/' + QByteArray::number(++m_rostersMade);
    return RosterId{quint64(digestOf(origin))};
}

} // namespace diorama
