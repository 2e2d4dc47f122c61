// Shows the room what this instance chooses to, and keeps what the others show. It has no clock or thread of
// its own.
#pragma once

#include "core/base/Json.h"
#include "core/session/SessionStatus.h"
#include "core/session/participant/SessionContext.h"
#include "core/session/presence/Presence.h"

namespace diorama {

/// The receiver smooths a drag, so every other frame will do.
inline constexpr Time presenceInterval{33};

class PresenceExchange {
public:
    PresenceExchange(const SessionContext& context, Person me) : m_context(context), m_me(std::move(me)) {}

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

private:
    struct Other {
        PeerPresence otherPeer;
        Time heardAt{};
    };

    bool isMember(PeerId peer) const { return std::ranges::count(m_members, peer, &MemberStatus::peer) > 0; }
    void send();

    const SessionContext& m_context;
    const Person m_me;
    Presence m_shown;
    Presence m_sent;
    bool m_isLinked = false;
    bool m_isWatching = false;
    /// Someone lacks what has been sent so far.
    bool m_owesWhole = false;
    /// This instance lacks what someone has sent so far.
    bool m_asks = false;
    Time m_nextSendAt{};
    Time m_sentAt{};
    Time m_askedAt{};

    QList<MemberStatus> m_members;
    bool m_isBetweenRosters = false;
    QList<MemberStatus> m_formerMembers;
    Time m_formerUntil{};
    std::map<PeerId, Other> m_others;
    bool m_hasNews = false;
};

} // namespace diorama
