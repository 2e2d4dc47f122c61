// Turns within one roster. They run on demand: an input, or a packet that needs an answer, starts one.
#include "core/lockstep/Lockstep.h"

namespace diorama {

void Lockstep::hear(PeerId from, const Packet& packet) {
    MemberState* state = admit(from, packet.header, true);
    if (!state || isStopped()) {
        return;
    }
    // It can have applied no turn that we have not sent, and we send at most `lead` ahead, as it does.
    const Turn ahead = std::ssize(state->parcels);
    if (packet.turn != m_round.applied + ahead || ahead > 2 * lead + 1) {
        regardAsGone(from);
        return;
    }
    state->parcels.push_back(packet.parcel);
}

bool Lockstep::sendPacket() {
    std::deque<Parcel>& sent = ownState().parcels;
    const auto isAhead = [&](const auto& entry) { return entry.second.parcels.size() > sent.size(); };
    const bool isWanted =
        m_inputs.hasUnsent() || m_round.isPolling || std::ranges::any_of(m_round.states, isAhead);
    if (!isWanted || std::ssize(sent) > lead) {
        return false;
    }
    m_round.isPolling = false;
    const Turn turn = m_round.applied + std::ssize(sent);
    sent.push_back(m_inputs.takeParcel());
    m_host.send(everyone, Packet{header(true), turn, sent.back()});
    return true;
}

bool Lockstep::applyNextTurn() {
    if (std::ranges::any_of(m_round.states, [](const auto& entry) { return entry.second.parcels.empty(); })) {
        return false;
    }
    Parcels parcels;
    for (auto& [peer, state] : m_round.states) {
        if (!state.parcels.front().isEmpty()) {
            parcels[peer] = std::move(state.parcels.front());
        }
        state.parcels.pop_front();
    }
    applyTurn(std::move(parcels));
    return true;
}

void Lockstep::applyTurn(Parcels parcels) {
    const Turn turn = m_round.applied++;
    for (auto& [peer, state] : m_round.states) {
        const auto parcel = parcels.find(peer);
        if (parcel == parcels.end()) {
            continue;
        }
        for (const QByteArray& input : state.assembler.inputsOf(parcel->second)) {
            if (peer == m_self) {
                m_inputs.pop();
                m_round.turnsWithOwnInputs = m_round.applied;
            }
            m_host.deliver(peer, input);
        }
    }
    m_round.recent[turn] = std::move(parcels);
    m_round.recent.erase(turn - lead - 1);
    m_round.waitingSince.reset();
    ownState().applied = m_round.applied;
    m_host.finishTurn(roster().id, m_round.applied);
}

/// Returns whether that reached their end.
bool Lockstep::catchUp(const Turns& turns) {
    for (auto next = turns.find(m_round.applied); next != turns.end(); next = turns.find(m_round.applied)) {
        applyTurn(next->second);
    }
    return turns.empty() || turns.rbegin()->first < m_round.applied;
}

Lockstep::MemberState* Lockstep::admit(PeerId from, const MessageHeader& header, bool isNumbered) {
    if (header.roster != roster().id || !isPresent(from)) {
        return nullptr;
    }
    MemberState& state = m_round.states.at(from);
    state.lastNumber += isNumbered ? 1 : 0;
    if (header.number != state.lastNumber) {
        regardAsGone(from);
        return nullptr;
    }
    state.liveness.hear(m_now);
    state.applied = header.applied;
    if (header.digestReport) {
        m_round.agreement.hear(from, *header.digestReport);
    }
    return &state;
}

MessageHeader Lockstep::header(bool isNumbered) {
    ownState().lastNumber += isNumbered ? 1 : 0;
    return {roster().id, ownState().lastNumber, m_round.applied, m_round.agreement.latest()};
}

} // namespace diorama
