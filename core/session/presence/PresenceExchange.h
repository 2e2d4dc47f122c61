// Shows the room what this instance chooses to, and keeps what the others show. It has no clock or thread of
// its own.
#pragma once

#include "core/base/Json.h"
#include "core/session/SessionStatus.h"
#include "core/session/participant/SessionContext.h"
#include "core/session/presence/Presence.h"

#include <QSet>

namespace diorama {

/// The receiver smooths a drag, so every other frame will do.
inline constexpr Time presenceInterval{33};

class PresenceExchange {
public:
    PresenceExchange(const SessionContext& context, QByteArray memberInfo)
        : m_context(context), m_memberInfo(std::move(memberInfo)) {}

    void show(Presence presence) { m_shown = std::move(presence); }
    void follow(const SessionStatus& status);
    /// Returns whether the sender is new to the room.
    bool hear(PeerId from, const Json& body);
    void lose(PeerId peer) { m_hasNews |= m_others.erase(peer) > 0; }

    /// Sends what is due. Returns whether something still waits for its time.
    bool advance();

    bool knows(PeerId peer) const { return m_others.contains(peer); }
    /// Nothing if they are as they were the last time.
    std::optional<QList<PeerPresence>> takeNews();
    bool hasNews() const { return m_hasNews; }
    void repeatNews() { m_hasNews = true; }

private:
    struct Other {
        PeerPresence otherPeer;
        Time heardAt{};
        /// Until when it is still listed, although it is neither in the roster nor a watcher. The roster and
        /// its own word travel apart, so someone who changes role is neither for a moment. And an instance
        /// that changes its own role has no roster meanwhile.
        std::optional<Time> listedUntil;
    };

    bool isMember(PeerId peer) const { return m_memberPeers.contains(peer); }
    Time watcherHeartbeat() const;
    void followRoster(const QList<MemberStatus>& members);
    void sweep();
    void send();
    void answer();
    void askForgotten();
    QByteArray sentSoFar(bool asks) const;

    const SessionContext& m_context;
    const QByteArray m_memberInfo;
    Presence m_shown;
    Presence m_sent;
    bool m_isLinked = false;
    bool m_isWatching = false;
    /// Everyone lacks what has been sent so far, or those who have asked for it do.
    bool m_owesWhole = false;
    QSet<PeerId> m_askers;
    /// This instance lacks what someone has sent so far.
    bool m_asks = false;
    /// Members who have just entered the roster, and whose presence it may have forgotten while they, or it,
    /// were out of it.
    QSet<PeerId> m_entered;
    Time m_nextSendAt{};
    Time m_sentAt{};
    Time m_askedAt{};

    QList<MemberStatus> m_members;
    QSet<PeerId> m_memberPeers;
    bool m_isJoining = false;
    std::map<PeerId, Other> m_others;
    Time m_nextSweepAt{};
    bool m_hasNews = false;
};

} // namespace diorama
