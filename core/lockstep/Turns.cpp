// Turns within one roster. They run on demand: an input, or a packet that needs an answer, starts one.
#include "core/lockstep/Lockstep.h"

namespace diorama {

void Lockstep::hear(PeerId from, const Packet& packet) {
    Seat* seat = admit(from, packet.standing, true);
    if (!seat || isStopped()) {
        return;
    }
    // It can have applied no turn that we have not sent, and we send at most `lead` ahead, as it does.
    const Turn ahead = std::ssize(seat->parcels);
    if (packet.turn != m_round.applied + ahead || ahead > 2 * lead + 1) {
        regardAsGone(from);
        return;
    }
    seat->parcels.push_back(packet.parcel);
}

bool Lockstep::sendPacket() {
    std::deque<Parcel>& sent = ownSeat().parcels;
    const auto isAhead = [&](const auto& entry) { return entry.second.parcels.size() > sent.size(); };
    const bool isWanted =
        m_inputs.hasUnsent() || m_round.isPolling || std::ranges::any_of(m_round.seats, isAhead);
    if (!isWanted || std::ssize(sent) > lead) {
        return false;
    }
    m_round.isPolling = false;
    const Turn turn = m_round.applied + std::ssize(sent);
    sent.push_back(m_inputs.takeParcel());
    m_host.send(everyone, Packet{standing(true), turn, sent.back()});
    return true;
}

bool Lockstep::applyNextTurn() {
    if (std::ranges::any_of(m_round.seats, [](const auto& entry) { return entry.second.parcels.empty(); })) {
        return false;
    }
    Parcels parcels;
    for (auto& [peer, seat] : m_round.seats) {
        if (!seat.parcels.front().isEmpty()) {
            parcels[peer] = std::move(seat.parcels.front());
        }
        seat.parcels.pop_front();
    }
    applyTurn(std::move(parcels));
    return true;
}

void Lockstep::applyTurn(Parcels parcels) {
    const Turn turn = m_round.applied++;
    for (auto& [peer, seat] : m_round.seats) {
        const auto parcel = parcels.find(peer);
        if (parcel == parcels.end()) {
            continue;
        }
        for (const QByteArray& input : seat.assembler.inputsOf(parcel->second)) {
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
    ownSeat().applied = m_round.applied;
    m_host.finishTurn(roster().id, m_round.applied);
}

/// Returns whether that reached their end.
bool Lockstep::catchUp(const Turns& turns) {
    for (auto next = turns.find(m_round.applied); next != turns.end(); next = turns.find(m_round.applied)) {
        applyTurn(next->second);
    }
    return turns.empty() || turns.rbegin()->first < m_round.applied;
}

Lockstep::Seat* Lockstep::admit(PeerId from, const Standing& standing, bool isNumbered) {
    if (standing.roster != roster().id || !isPresent(from)) {
        return nullptr;
    }
    Seat& seat = m_round.seats.at(from);
    seat.lastNumber += isNumbered ? 1 : 0;
    if (standing.number != seat.lastNumber) {
        regardAsGone(from);
        return nullptr;
    }
    seat.pulse.hear(m_now);
    seat.applied = standing.applied;
    if (standing.voucher) {
        m_round.agreement.hear(from, *standing.voucher);
    }
    return &seat;
}

Standing Lockstep::standing(bool isNumbered) {
    ownSeat().lastNumber += isNumbered ? 1 : 0;
    return {roster().id, ownSeat().lastNumber, m_round.applied, m_round.agreement.latest()};
}

} // namespace diorama
