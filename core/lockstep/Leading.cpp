// The leader makes the turns, and keeps the roster.
#include "core/lockstep/Lockstep.h"

namespace diorama {
namespace {

/// Long enough to read what has arrived during a pause.
constexpr Time readingTime{100};

} // namespace

void Lockstep::hear(PeerId from, const Proposal& proposal) {
    Followers::Follower* follower = followerIn(proposal.term, from, proposal.number);
    if (!follower) {
        return;
    }
    ++follower->proposals;
    follower->proposedAt = m_now;
    follower->deadline = std::max(follower->deadline, m_now + longestTimeout);
    if (holdsTurns() || !m_leading.proposed.empty()) {
        m_leading.proposed.emplace_back(from, proposal.parcel);
    } else {
        makeTurn({.author = from, .parcel = proposal.parcel});
        considerYielding(from);
    }
}

void Lockstep::hear(PeerId from, const Report& report) {
    Followers::Follower* follower = followerIn(report.term, from, report.proposals);
    if (!follower) {
        return;
    }
    m_leading.followers.hear(*follower, report.nextIn, m_now);
    follower->link = m_run.links[from] = report.link;
    follower->isEqual = report.isEqual;
    follower->applied = report.applied;
    auto& unreceipted = m_leading.unreceipted;
    for (; !unreceipted.empty() && unreceipted.front().first < report.received; unreceipted.pop_front()) {
        m_leading.unreceiptedBytes -= unreceipted.front().second;
    }
    if (report.wantsHeartbeat) {
        m_host.send(from, nextHeartbeat());
    }
}

/// Null if the message does not count in this term. A follower one of whose Proposals was lost is dropped.
Followers::Follower* Lockstep::followerIn(TermId term, PeerId from, qint64 proposals) {
    Followers::Follower* follower = term == roster().term ? m_leading.followers.find(from) : nullptr;
    if (follower && follower->proposals != proposals) {
        noteGone(from);
        return nullptr;
    }
    return follower;
}

void Lockstep::lead() {
    if (holdsTurns()) {
        return;
    }
    for (auto& [author, parcel] : std::exchange(m_leading.proposed, {})) {
        if (isPresent(author)) {
            makeTurn({.author = author, .parcel = std::move(parcel)});
        }
    }
    const bool isBeatDue = m_now >= m_leading.nextBeatAt;
    for (PeerId peer : isBeatDue ? m_leading.followers.overdue(m_now) : QList<PeerId>()) {
        m_leading.outsiderHeardAt =
            std::max(m_leading.outsiderHeardAt, std::optional(m_now - longestTimeout));
        noteGone(peer);
    }
    if (!m_run.gone.empty()) {
        RosterChange change;
        for (const auto& [peer, since] : m_run.gone) {
            change.left.append(peer);
        }
        makeTurn({.change = change});
    }
    admitNewcomers();
    sendOwnInputs();
    m_run.isHastening &= !isConfirmed();
    // A roll call from before the last input confirms nothing.
    if (m_run.isHastening && m_inputs.isEmpty() && m_leading.rollCalledAfter < m_run.turnsWithOwnInputs) {
        callRoll();
    }
    if (isBeatDue) {
        beat();
    }
}

/// While it was paused, the others may have chosen another leader. Turns made before it has read their claim
/// would be its own alone, with inputs in them that the room has in other turns.
bool Lockstep::holdsTurns() const {
    return m_wokeAt && m_now - *m_wokeAt < readingTime && roster().members.size() > 1;
}

void Lockstep::sendOwnInputs() {
    while (m_inputs.hasUnsent()) {
        if (m_leading.unreceiptedBytes >= windowBytes) {
            if (m_leading.followers.isAnyAwake(m_now)) {
                return;
            }
            m_leading.unreceipted.clear();
            m_leading.unreceiptedBytes = 0;
        }
        Packet packet{.author = m_self, .parcel = m_inputs.takeParcel()};
        const qsizetype bytes = packet.parcel.bytes();
        m_leading.editedAt = m_now;
        m_leading.unreceipted.emplace_back(m_run.turns, bytes);
        m_leading.unreceiptedBytes += bytes;
        m_leading.bytesSinceAsking += bytes;
        packet.wantsReceipt = m_leading.bytesSinceAsking >= maxParcelBytes;
        m_leading.bytesSinceAsking %= maxParcelBytes;
        makeTurn(std::move(packet));
        // Between two large inputs, too.
        admitNewcomers();
    }
}

void Lockstep::makeTurn(Packet packet) {
    packet.header = header();
    m_host.send(everyone, packet);
    applyTurn(packet);
}

void Lockstep::beat() {
    m_leading.nextBeatAt = m_now + heartbeatInterval;
    std::erase_if(m_leading.watchers,
                  [&](const auto& entry) { return m_now - entry.second.second > longestTimeout; });
    Heartbeat heartbeat = nextHeartbeat();
    const QList<Member>& members = roster().members;
    heartbeat.firstLink = m_leading.nextLink < members.size() ? m_leading.nextLink : 0;
    m_leading.nextLink = std::min(heartbeat.firstLink + linksInHeartbeat, members.size());
    for (qsizetype index = heartbeat.firstLink; index < m_leading.nextLink; ++index) {
        heartbeat.links.append(m_run.links[members[index].peer]);
    }
    m_host.send(everyone, heartbeat);
    considerYielding(nobody);
}

Heartbeat Lockstep::nextHeartbeat() {
    m_run.isAllEqual = m_leading.followers.areAllEqual();
    return {header(), roster().members.size(), m_host.link(),
            m_leading.followers.deputy(0, m_host.link(), m_now), m_run.isAllEqual};
}

void Lockstep::callRoll() {
    m_leading.rollCalledAt = m_now;
    m_leading.rollCalledAfter = m_run.turns;
    m_leading.followers.callRoll(m_now);
    Heartbeat heartbeat = nextHeartbeat();
    heartbeat.isRollCall = true;
    m_host.send(everyone, heartbeat);
}

} // namespace diorama
