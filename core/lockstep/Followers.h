// What a leader knows of the other members: who is awake, how quick their links are, and how far they have
// got.
#pragma once

#include "core/lockstep/Timing.h"

#include <map>

namespace diorama {

class Followers {
public:
    struct Follower {
        /// It is dropped if it has not reported by then.
        Time deadline{};
        LinkDelay link;
        bool isEqual = false;
        std::optional<Turn> applied;
        qint64 proposals = 0;
        Time proposedAt{};
        bool hasAnsweredRollCall = false;

        /// Nothing waits for it, and it is given no duty.
        bool isSilent(Time now) const { return deadline - now < longestTimeout - shortestTimeout; }
        bool mayLead(Time now) const { return isEqual && !isSilent(now); }
    };

    void add(PeerId peer, const Standing& standing, Time now);
    void remove(PeerId peer);
    /// Null for someone who is not one.
    Follower* find(PeerId peer);
    const Follower* find(PeerId peer) const;
    bool isEmpty() const { return m_followers.empty(); }

    /// Any message of a follower's shows that it is still with this leader.
    void hear(Follower& follower, Time nextIn, Time now);
    /// After a pause, in which their reports were not read.
    void excuseSilence(Time now);
    QList<PeerId> overdue(Time now) const;

    /// From now on, only those who are heard again count, and those who are not are soon overdue.
    void callRoll(Time now);
    /// The leader, and those who have been heard since the last roll call.
    qsizetype support() const { return 1 + m_answers; }
    bool haveAllAnswered() const { return m_answers == std::ssize(m_followers); }

    bool isAnyAwake(Time now) const;
    bool areAllEqual() const;
    bool hasAnyApplied(Turn turns) const;

    /// The best one to lead next: it has applied so many turns, has a link like the leader's, and has edited
    /// lately.
    PeerId deputy(Turn turns, LinkDelay leadersLink, Time now) const;
    /// The one with the quickest link of those who may lead.
    PeerId quickest(Time now) const;

private:
    std::map<PeerId, Follower> m_followers;
    qsizetype m_answers = 0;
};

} // namespace diorama
