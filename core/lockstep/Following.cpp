// A follower applies the leader's turns, proposes its own inputs, and reports.
#include "core/lockstep/Lockstep.h"

namespace diorama {
namespace {

/// About so many followers send a receipt, so that one that is slow or frozen holds nothing up.
constexpr qsizetype receiptsWanted = 4;

} // namespace

bool Lockstep::isInTurn(PeerId from, const LeaderHeader& header, const LockstepMessage& message) {
    const bool isFollowing = m_role == Role::Following;
    std::optional<Election>& election = m_following.election;
    if (!isFollowing || header.term != roster().term || from != roster().leader) {
        // A watcher cannot lead, so once it has lost its leader it goes to any other.
        if (!m_claims.keep(from, header.term, message) && isFollowing && m_watches && election) {
            startOver();
        }
        return false;
    }
    if (election && !election->isDoubtful) {
        return false;
    }
    if (header.turns != m_run.turns) {
        startOver();
        return false;
    }
    election.reset();
    m_following.candidates.clear();
    m_following.heardAt = m_now;
    if (header.digestReport) {
        m_following.appliedByLeader = header.digestReport->turns;
        m_run.agreement.hear(*header.digestReport);
    }
    return true;
}

void Lockstep::hear(PeerId from, const Packet& packet) {
    if (!isInTurn(from, packet.header, packet)) {
        return;
    }
    if (packet.change &&
        (packet.change->left.contains(from) || (packet.change->left.contains(m_self) && !m_watches))) {
        startOver();
        return;
    }
    applyTurn(packet);
    const qsizetype stride = std::max<qsizetype>(1, (roster().members.size() - 1) / receiptsWanted);
    if (packet.wantsReceipt && (roster().indexOf(m_self) + m_run.turns) % stride == 0) {
        m_reporting.nextAt = m_now;
    }
}

void Lockstep::hearLeader(const Heartbeat& heartbeat) {
    // The leader knows better: the news may have been of a connection that has been made anew since.
    if (std::erase_if(m_run.gone, [&](const auto& gone) { return m_now - gone.second > longestTimeout; }) >
        0) {
        m_host.changeRoster();
    }
    m_following.deputy = heartbeat.deputy;
    m_run.isAllEqual = heartbeat.isAllEqual;
    qsizetype index = heartbeat.firstLink;
    for (const LinkDelay& link : heartbeat.links) {
        if (index < roster().members.size()) {
            m_run.links[roster().members[index++].peer] = link;
        }
    }
    m_run.links[roster().leader] = heartbeat.link;
    if (heartbeat.isRollCall && !m_watches) {
        // Their next reports are spread out again.
        report(std::max<Time>(heartbeatInterval,
                              reportInterval() * (roster().indexOf(m_self) + 1) / roster().members.size()));
        const std::optional<DigestReport> latest = m_run.agreement.latest();
        m_reporting.owedAt =
            latest && latest->turns == m_run.turns ? std::nullopt : std::optional(m_run.turns);
    }
}

void Lockstep::follow() {
    if (m_run.agreement.verdict() == Agreement::Verdict::Different) {
        m_host.drift(roster().leader);
        startOver();
        return;
    }
    if (m_watches || (m_following.election && !m_following.election->isDoubtful)) {
        return;
    }
    while (m_inputs.hasUnsent() && m_inputs.bytesOnTheirWay() < windowBytes) {
        m_host.send(roster().leader, Proposal{roster().term, m_following.proposals++, m_inputs.takeParcel()});
    }
    const std::optional<DigestReport> latest = m_run.agreement.latest();
    const bool isOwed = m_reporting.owedAt && latest && latest->turns >= m_reporting.owedAt;
    const bool isEqual = m_run.agreement.verdict() == Agreement::Verdict::Equal;
    m_run.isHastening &= !isConfirmed();
    const bool asks =
        m_run.isHastening && m_inputs.isEmpty() && m_now - m_reporting.askedAt >= heartbeatInterval;
    const Time interval = reportInterval();
    if (isOwed || asks || isEqual != m_reporting.wasEqual || m_now >= m_reporting.nextAt ||
        m_now + interval < m_reporting.nextAt) {
        m_reporting.owedAt = isOwed ? std::nullopt : m_reporting.owedAt;
        m_reporting.askedAt = asks ? m_now : m_reporting.askedAt;
        report(interval, asks);
    }
}

void Lockstep::report(Time nextIn, bool wantsHeartbeat) {
    const std::optional<DigestReport> latest = m_run.agreement.latest();
    m_reporting.sentAt = m_now;
    m_reporting.nextAt = m_now + nextIn;
    m_reporting.wasEqual = m_run.agreement.verdict() == Agreement::Verdict::Equal;
    m_host.send(roster().leader, Report{roster().term, m_following.proposals, m_run.turns,
                                        latest ? std::optional(latest->turns) : std::nullopt,
                                        m_reporting.wasEqual, m_host.link(), nextIn, wantsHeartbeat});
}

/// Newcomers wait for an input that is arriving in parts, so its author must be missed soon if it freezes.
Time Lockstep::reportInterval() const {
    const bool isMidInput = m_inputs.progress() || m_run.assembler.awaitsMoreFrom(m_self);
    return isMidInput ? heartbeatInterval : reportIntervalFor(roster().members.size());
}

} // namespace diorama
