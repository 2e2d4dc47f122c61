// The session's side of a RoomPresence: presence, the board, and messages, to and from the room.
#pragma once

#include "core/session/presence/Attendance.h"
#include "core/session/presence/Board.h"
#include "core/session/presence/PresenceExchange.h"
#include "core/session/presence/RoomPresence.h"

namespace diorama {

/// How soon to advance again while something waits for its time.
inline constexpr Time presenceTickInterval{4};

class PresenceService {
public:
    PresenceService(SessionContext context, PeerId self, const Person& me,
                    std::function<void(PresenceUpdate)> tell, const QByteArray& card = {});
    Q_DISABLE_COPY_MOVE(PresenceService)
    ~PresenceService() = default;

    void take(const PresenceRequest& request);
    void follow(const SessionStatus& status);
    /// Under these, it tells of people as the room knows them, and passes over what they may not write.
    void setRules(const RulesRef& rules);
    Attendance& attendance() { return m_attendance; }
    /// Returns false for a malformed body.
    bool hear(PeerId from, const SideMessage& sideMessage);
    void lose(PeerId peer) { m_presence.lose(peer); }

    /// Sends and tells what is due; call it after the others, and at every tick. Returns whether something
    /// still waits for its time.
    bool advance();
    /// Tells what is new, be it due or not.
    void tellNews();
    /// Sends the navs that wait, be they due or not.
    void sendNavs();

private:
    bool leads() const { return m_status.leader == m_self && !m_status.isJoining; }
    void write(const BoardWrite& write);
    void hearPatch(const Json& body);
    void sendEntries(const QList<BoardEntry>& entries);
    bool admitsCommand();
    bool admits(const BoardEntry& entry) const;

    const SessionContext m_context;
    const PeerId m_self;
    const std::function<void(PresenceUpdate)> m_tell;
    PresenceExchange m_presence;

    Attendance m_attendance;
    Board m_board;
    bool m_owesBoard = false;
    /// Someone has arrived since the leader last sent any of the board. Whoever leads next owes it to them.
    bool m_isBoardAwaited = false;
    bool m_hasBoardNews = false;
    Time m_nextBoardAt{};
    SessionStatus m_status;

    /// The newest for each addressee, and from each sender.
    std::map<PeerId, Nav> m_unsentNavs;
    std::map<PeerId, Nav> m_untoldNavs;
    Time m_nextNavAt{};
    Time m_nextNewsAt{};
    /// When the last command heard would have arrived, had all come at the highest rate allowed.
    Time m_commandsPaidAt{};
};

} // namespace diorama
