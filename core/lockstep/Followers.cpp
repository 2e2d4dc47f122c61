#include "core/lockstep/Followers.h"

namespace diorama {
namespace {

/// Of those who may lead, the one with the highest score.
template <typename Score>
PeerId bestOf(const std::map<PeerId, Followers::Follower>& followers, Time now, Score score) {
    PeerId best = nobody;
    for (const auto& [peer, follower] : followers) {
        if (follower.mayLead(now) && (best == nobody || score(follower) > score(followers.at(best)))) {
            best = peer;
        }
    }
    return best;
}

} // namespace

void Followers::add(PeerId peer, const Standing& standing, Time now) {
    remove(peer);
    m_followers[peer] = {
        .deadline = now + standing.patience, .link = standing.link, .isEqual = standing.isEqual};
}

void Followers::remove(PeerId peer) {
    if (const auto gone = m_followers.extract(peer)) {
        m_answers -= gone.mapped().hasAnsweredRollCall ? 1 : 0;
    }
}

Followers::Follower* Followers::find(PeerId peer) {
    const auto found = m_followers.find(peer);
    return found == m_followers.end() ? nullptr : &found->second;
}

const Followers::Follower* Followers::find(PeerId peer) const {
    const auto found = m_followers.find(peer);
    return found == m_followers.end() ? nullptr : &found->second;
}

void Followers::hear(Follower& follower, Time nextIn, Time now) {
    follower.deadline = now + patienceFor(nextIn);
    m_answers += std::exchange(follower.hasAnsweredRollCall, true) ? 0 : 1;
}

void Followers::excuseSilence(Time now) {
    for (auto& [peer, follower] : m_followers) {
        follower.deadline = std::max(follower.deadline, now + longestTimeout);
    }
}

QList<PeerId> Followers::overdue(Time now) const {
    QList<PeerId> peers;
    for (const auto& [peer, follower] : m_followers) {
        if (now > follower.deadline) {
            peers.append(peer);
        }
    }
    return peers;
}

void Followers::callRoll(Time now) {
    m_answers = 0;
    for (auto& [peer, follower] : m_followers) {
        follower.hasAnsweredRollCall = false;
        // One that was given long, in a large room, first has to hear the call.
        follower.deadline =
            std::min(follower.deadline, now + longestTimeout + follower.link.value_or(Time()));
    }
}

bool Followers::isAnyAwake(Time now) const {
    return std::ranges::any_of(m_followers, [&](const auto& entry) { return !entry.second.isSilent(now); });
}

bool Followers::areAllEqual() const {
    return std::ranges::all_of(m_followers, [](const auto& entry) { return entry.second.isEqual; });
}

bool Followers::hasAnyApplied(Turn turns) const {
    return std::ranges::any_of(m_followers, [&](const auto& entry) { return entry.second.applied >= turns; });
}

PeerId Followers::deputy(Turn turns, LinkDelay leadersLink, Time now) const {
    return bestOf(m_followers, now, [&](const Follower& one) {
        return std::tuple(one.applied.value_or(0) >= turns, isAboutAsQuick(one.link, leadersLink),
                          one.proposedAt);
    });
}

PeerId Followers::quickest(Time now) const {
    return bestOf(m_followers, now, [](const Follower& one) { return -one.link.value_or(longestTimeout); });
}

} // namespace diorama
