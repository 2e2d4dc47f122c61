#include "core/lockstep/Spectator.h"

#include "core/lockstep/Pulse.h"

namespace diorama {
namespace {

/// Long enough for a leader to make the snapshot of a large scene.
constexpr Time welcomePatience{3000};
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

void Spectator::receive(PeerId from, const LockstepMessage& message, Time now) {
    advance(now);
    std::visit([&](const auto& body) { hear(from, body); }, message);
    run();
}

void Spectator::advance(Time now) {
    // What the others said while this process was paused is still unread.
    if (now - std::exchange(m_now, now) > pauseThreshold) {
        m_heardAt = now;
    }
    if (now - m_heardAt > (m_round.seats.empty() ? seekingTime : longestTimeout)) {
        m_heardAt = now;
        restart();
        m_host.findNobody();
    }
    run();
}

bool Spectator::wants(PeerId from, RosterId roster) const {
    return !isFollowing() && m_round.seats.contains(from) && roster == m_round.roster.id;
}

void Spectator::followFrom(Turn turns) {
    m_round.next = turns;
    m_stretch = Stretch{quint64(m_stretch) + 1};
    m_host.finishTurn(m_stretch, turns);
    run();
}

void Spectator::restart() {
    if (hasDrifted()) {
        m_host.findDrift();
    }
    m_round = {};
    m_askedAt.reset();
    m_host.loseTrack();
}

void Spectator::vouch(Stretch stretch, Voucher voucher) {
    if (stretch == m_stretch && isFollowing()) {
        m_round.agreement.vouch(voucher);
    }
}

bool Spectator::isCheckedEqual() const {
    return std::ranges::all_of(roster().members, [&](const Member& member) {
        return m_round.agreement.verdictOn(member.peer) == Agreement::Verdict::Equal;
    });
}

void Spectator::hear(PeerId from, const Packet& packet) {
    if (Seat* seat = admit(from, packet.standing)) {
        seat->sent = std::max(seat->sent, packet.turn + 1);
        if (seat->parcels.emplace(packet.turn, packet.parcel).second) {
            m_round.heldBytes += bytesOf(packet.parcel);
        }
    }
}

void Spectator::hear(PeerId from, const Stop& stop) {
    if (Seat* seat = admit(from, stop.standing)) {
        seat->stoppedAt = stop.standing.applied;
        m_round.isEnding = true;
    }
}

void Spectator::hear(PeerId from, const Heartbeat& heartbeat) {
    if (heartbeat.standing.roster != roster().id && heartbeat.members.contains(from) &&
        !heartbeat.members.contains(m_self)) {
        const auto isOurs = [&](PeerId peer) { return m_round.seats.contains(peer); };
        const bool isBetter = m_round.seats.empty() || m_now - m_heardAt > shortestTimeout ||
                              (std::ranges::none_of(heartbeat.members, isOurs) &&
                               outranks(heartbeat.members, roster().peers()));
        if (isBetter) {
            Roster heard{.id = heartbeat.standing.roster};
            for (PeerId peer : heartbeat.members) {
                heard.members.append({.peer = peer});
            }
            restart();
            enter(heard);
        }
    }
    admit(from, heartbeat.standing);
}

void Spectator::hear(PeerId from, const Roster& roster) {
    const auto seat = m_round.seats.find(from);
    if (seat == m_round.seats.end() || !roster.find(from)) {
        return;
    }
    if (roster.id == m_round.roster.id && roster.peers() == m_round.roster.peers()) {
        m_round.roster.members = roster.members;
    } else if (roster.previous == m_round.roster.id) {
        // With no turns to pass on, every survivor stopped at the same one.
        const std::optional<Turn> end =
            roster.turns.empty() ? seat->second.stoppedAt : roster.turns.rbegin()->first + 1;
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

Spectator::Seat* Spectator::admit(PeerId from, const Standing& standing) {
    const auto seat = m_round.seats.find(from);
    if (standing.roster != roster().id || seat == m_round.seats.end()) {
        return nullptr;
    }
    m_heardAt = m_now;
    seat->second.sent = std::max(seat->second.sent, standing.applied);
    if (standing.voucher) {
        m_round.agreement.hear(from, *standing.voucher);
    }
    return &seat->second;
}

void Spectator::enter(const Roster& roster) {
    m_round = {.roster = {roster.id, roster.previous, {}, roster.members}};
    for (const Member& member : roster.members) {
        m_round.seats[member.peer] = {};
    }
    m_heardAt = m_now;
}

void Spectator::run() {
    while (isFollowing() && !m_round.isEnding && applyNextTurn()) {
    }
    if (hasDrifted() || hasLostTrack()) {
        restart();
    }
    const bool isAskDue = m_askedAt ? m_now - *m_askedAt > welcomePatience : m_now >= m_nextAskAt;
    if (!m_round.seats.empty() && !isFollowing() && isAskDue) {
        m_askedAt = m_now;
        m_nextAskAt = m_now + askingInterval;
        m_host.announce({roster().id, true});
    }
}

bool Spectator::applyNextTurn() {
    Parcels parcels;
    for (const auto& [peer, seat] : m_round.seats) {
        const auto parcel = seat.parcels.find(*m_round.next);
        if (parcel == seat.parcels.end()) {
            return false;
        }
        parcels[peer] = parcel->second;
    }
    return applyTurn(parcels);
}

bool Spectator::applyTurn(const Parcels& parcels) {
    // To pass over an input would leave a state that the room never had.
    m_round.isStuck = std::ranges::any_of(m_round.seats, [&](const auto& entry) {
        const auto parcel = parcels.find(entry.first);
        return parcel != parcels.end() && entry.second.assembler.lacksStartOf(parcel->second);
    });
    if (m_round.isStuck) {
        return false;
    }
    const Turn next = ++*m_round.next;
    for (auto& [peer, seat] : m_round.seats) {
        if (const auto parcel = parcels.find(peer); parcel != parcels.end()) {
            for (const QByteArray& input : seat.assembler.inputsOf(parcel->second)) {
                m_host.deliver(peer, input);
            }
        }
        while (!seat.parcels.empty() && seat.parcels.begin()->first < next) {
            m_round.heldBytes -= bytesOf(seat.parcels.extract(seat.parcels.begin()).mapped());
        }
    }
    m_host.finishTurn(m_stretch, next);
    return true;
}

/// Returns whether it now stands at `end`.
bool Spectator::catchUp(const Turns& turns, Turn end) {
    while (*m_round.next < end) {
        const auto reported = turns.find(*m_round.next);
        if (!(reported != turns.end() ? applyTurn(reported->second) : applyNextTurn())) {
            return false;
        }
    }
    return *m_round.next == end;
}

bool Spectator::hasDrifted() const {
    return std::ranges::any_of(roster().members, [&](const Member& member) {
        return m_round.agreement.verdictOn(member.peer) == Agreement::Verdict::Different;
    });
}

bool Spectator::hasLostTrack() const {
    const auto hasMissed = [&](const auto& entry) {
        const Seat& seat = entry.second;
        return isFollowing() && seat.sent > *m_round.next && !seat.parcels.contains(*m_round.next);
    };
    return m_round.isStuck || m_round.heldBytes > maxHeldBytes ||
           std::ranges::any_of(m_round.seats, hasMissed);
}

} // namespace diorama
