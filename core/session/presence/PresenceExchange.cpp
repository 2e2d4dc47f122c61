#include "core/session/presence/PresenceExchange.h"

#include "core/session/participant/MemberInfo.h"
#include "core/session/presence/PresenceJson.h"

namespace diorama {
namespace {

constexpr Time sweepInterval{500};
constexpr Time askingAgain{1000};
/// How long someone is still listed who has left the roster, or has stopped watching and is not in it yet.
constexpr Time rosterTimeout{3000};
/// A large selection that keeps changing is sent less often.
constexpr qsizetype presenceBytesPerMillisecond = 50;

} // namespace

void PresenceExchange::follow(const SessionStatus& status) {
    const bool isLinked = status.link == Link::Local || status.link == Link::Connected;
    if (std::exchange(m_isLinked, isLinked) != isLinked) {
        m_others.clear();
        m_hasNews = m_owesWhole = m_asks = true;
    }
    // To the others it stays a watcher until it has joined, however long that takes.
    const bool isWatching = status.isWatching || (m_isWatching && status.isJoining);
    m_owesWhole |= std::exchange(m_isWatching, isWatching) != isWatching;
    m_isJoining = status.isJoining;
    followRoster(status.members);
}

void PresenceExchange::followRoster(const QList<MemberStatus>& members) {
    m_hasNews |= !std::ranges::equal(m_members, members, [](const auto& one, const auto& other) {
        return one.peer == other.peer && one.person == other.person;
    });
    m_members = members;
    const QSet<PeerId> before = std::exchange(m_memberPeers, {});
    for (const MemberStatus& member : members) {
        if (!member.isSelf && !before.contains(member.peer)) {
            m_entered.insert(member.peer);
        }
        m_memberPeers.insert(member.peer);
    }
    for (PeerId peer : before) {
        // A member who shows nothing new says nothing, so its silence counts only from here.
        if (const auto other = m_others.find(peer); other != m_others.end() && !isMember(peer)) {
            other->second.heardAt = m_context.clock();
            other->second.listedUntil = m_context.clock() + rosterTimeout;
        }
    }
}

/// No roster lists a watcher, so it says now and then that it is still there. All together speak five times a
/// second at most.
Time PresenceExchange::watcherHeartbeat() const {
    return std::max<Time>(Time(3000), Time(200) * (std::ssize(m_others) - m_members.size()));
}

bool PresenceExchange::hear(PeerId from, const Json& body) {
    const auto known = m_others.find(from);
    const auto who = body.find("who");
    PeerPresence otherPeer = known == m_others.end() ? PeerPresence() : known->second.otherPeer;
    if (who) {
        otherPeer = {from, personOf(who->toBytes()), body["watches"].toBool(), {},
                     true, cardIn(who->toBytes())};
    }
    otherPeer.presence = readPresence(body, otherPeer.presence);

    const bool isAsking = body.find("ask").has_value();
    if (isAsking && m_askers.size() < maxWatchers + maxMembers) {
        m_askers.insert(from);
    }
    if (known != m_others.end()) {
        m_hasNews |= otherPeer != known->second.otherPeer;
        const bool hasStoppedWatching = known->second.otherPeer.isWatcher && !otherPeer.isWatcher;
        known->second = {otherPeer, m_context.clock(),
                         hasStoppedWatching ? m_context.clock() + rosterTimeout : known->second.listedUntil};
    } else if (std::ssize(m_others) >= maxWatchers + maxMembers && !isMember(from)) {
        return false;
    } else if (who) {
        m_others[from] = {otherPeer, m_context.clock(), {}};
        m_hasNews = true;
    } else if (m_context.clock() - m_askedAt > askingAgain) {
        m_owesWhole = m_asks = true;
    }
    return isAsking;
}

void PresenceExchange::sweep() {
    const Time now = m_context.clock();
    const Time timeout = 3 * watcherHeartbeat() + sweepInterval;
    m_hasNews |= std::erase_if(m_others, [&](const auto& other) {
                     return now - other.second.heardAt > timeout && !isMember(other.first);
                 }) > 0;
    for (auto& [peer, other] : m_others) {
        if (other.listedUntil && now > *other.listedUntil && !m_isJoining) {
            other.listedUntil.reset();
            m_hasNews |= !isMember(peer) && !other.otherPeer.isWatcher;
        }
    }
}

bool PresenceExchange::advance() {
    const Time now = m_context.clock();
    if (now >= m_nextSweepAt) {
        m_nextSweepAt = now + sweepInterval;
        sweep();
        askForgotten();
    }
    const bool isDue =
        m_shown != m_sent || m_asks || m_owesWhole || (m_isWatching && now - m_sentAt >= watcherHeartbeat());
    if (!m_isLinked || (!isDue && m_askers.isEmpty())) {
        return false;
    }
    if (now < m_nextSendAt) {
        return true;
    }
    if (!m_owesWhole) {
        answer();
    }
    if (isDue) {
        send();
    }
    return false;
}

/// Each asker alone gets what the others have been sent so far, so that a join costs a large room little.
void PresenceExchange::answer() {
    if (m_askers.isEmpty()) {
        return;
    }
    const QByteArray body = sentSoFar(false);
    m_nextSendAt = m_context.clock() + Time(body.size() / presenceBytesPerMillisecond);
    for (PeerId asker : std::exchange(m_askers, {})) {
        m_context.send(asker, SideMessage{"presence", body});
    }
}

void PresenceExchange::askForgotten() {
    for (PeerId peer : std::exchange(m_entered, {})) {
        if (isMember(peer) && !knows(peer)) {
            m_context.send(peer, SideMessage{"presence", sentSoFar(true)});
        }
    }
}

QByteArray PresenceExchange::sentSoFar(bool asks) const {
    JsonWriter out;
    out.beginObject().name("who").utf8(m_memberInfo).name("watches").boolean(m_isWatching);
    if (asks) {
        out.name("ask").boolean(true);
    }
    writePresence(out, {}, m_sent);
    return out.endObject().bytes();
}

void PresenceExchange::send() {
    JsonWriter out;
    out.beginObject();
    m_sentAt = m_context.clock();
    if (std::exchange(m_owesWhole, false)) {
        out.name("who").utf8(m_memberInfo).name("watches").boolean(m_isWatching);
        m_sent = {};
        m_askers.clear();
    }
    if (std::exchange(m_asks, false)) {
        out.name("ask").boolean(true);
        m_askedAt = m_sentAt;
    }
    writePresence(out, std::exchange(m_sent, m_shown), m_shown);
    const QByteArray body = out.endObject().bytes();
    m_nextSendAt = m_sentAt + std::max(presenceInterval, Time(body.size() / presenceBytesPerMillisecond));
    m_context.send(everyone, SideMessage{"presence", body});
}

std::optional<QList<PeerPresence>> PresenceExchange::takeNews() {
    if (!std::exchange(m_hasNews, false)) {
        return std::nullopt;
    }
    QList<PeerPresence> otherPeers;
    for (const MemberStatus& member : std::as_const(m_members)) {
        const auto other = m_others.find(member.peer);
        if (const bool isHeard = other != m_others.end(); !member.isSelf) {
            otherPeers.append({member.peer, member.person, false,
                               isHeard ? other->second.otherPeer.presence : Presence(), isHeard,
                               member.card});
        }
    }
    for (const auto& [peer, other] : m_others) {
        if ((other.otherPeer.isWatcher || other.listedUntil) && !isMember(peer)) {
            otherPeers.append(other.otherPeer);
        }
    }
    return otherPeers;
}

} // namespace diorama
