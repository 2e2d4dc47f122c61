#include "core/session/presence/PresenceService.h"

#include "core/base/Overloaded.h"
#include "core/session/participant/MemberInfo.h"
#include "core/session/presence/PresenceJson.h"

namespace diorama {
namespace {

constexpr Time frameTime{16};
/// 500 commands a second, after a burst of 2,000.
constexpr Time commandCost{2};
constexpr Time commandCredit{4000};
constexpr qsizetype boardBytesPerMillisecond = 1000;

template <typename Body>
QByteArray objectOf(void (*write)(JsonWriter&, const Body&), const Body& body) {
    JsonWriter out;
    write(out.beginObject(), body);
    return out.endObject().bytes();
}

} // namespace

PresenceService::PresenceService(SessionContext context, PeerId self, const Person& me,
                                 std::function<void(PresenceUpdate)> tell, const QByteArray& card)
    : m_context(std::move(context)), m_self(self), m_tell(std::move(tell)),
      m_presence(m_context, memberInfoOf(me, card)) {}

void PresenceService::setRules(const RulesRef& rules) {
    if (m_attendance.setRules(rules)) {
        m_presence.repeatNews();
    }
}

void PresenceService::take(const PresenceRequest& request) {
    std::visit(Overloaded{
                   [this](const Presence& presence) { m_presence.show(presence); },
                   [this](const BoardWrite& entry) { write(entry); },
                   [this](const Addressed<Nav>& letter) { m_unsentNavs[letter.peer] = letter.body; },
                   [this](const Addressed<Command>& letter) {
                       sendNavs();
                       m_context.send(letter.peer, SideMessage{"cmd", objectOf(writeCommand, letter.body)});
                   },
               },
               request);
}

void PresenceService::follow(const SessionStatus& status) {
    m_presence.follow(status);
    // Those who meet may each have written while they were apart.
    const bool hasArrived = m_status.isJoining && !status.isJoining;
    m_owesBoard |=
        hasArrived || (status.leader == m_self && status.members.size() != m_status.members.size());
    m_status = status;
}

bool PresenceService::hear(PeerId from, const SideMessage& sideMessage) {
    return !readJson(sideMessage.json, [&](const Json& body) {
        if (sideMessage.topic == "presence") {
            m_isBoardAwaited |= m_presence.hear(from, body);
        } else if (sideMessage.topic == "patch") {
            hearPatch(body);
            m_isBoardAwaited &= from != m_status.leader;
        } else if (sideMessage.topic == "nav") {
            if (const Nav nav = readNav(body); m_presence.knows(from)) {
                m_untoldNavs[from] = nav;
            }
        } else if (const Command command = readCommand(body); admitsCommand()) {
            // So that its sender is known by name, and what it sent before is told before.
            tellNews();
            m_tell(Addressed<Command>{from, command});
        }
    });
}

bool PresenceService::advance() {
    const Time now = m_context.clock();
    const bool hasPresence = m_presence.advance();
    m_owesBoard |= leads() && std::exchange(m_isBoardAwaited, false);
    if (m_owesBoard && now >= m_nextBoardAt) {
        m_owesBoard = false;
        sendEntries(m_board.entries());
    }
    if (now >= m_nextNavAt) {
        sendNavs();
    }
    if (now >= m_nextNewsAt) {
        tellNews();
    }
    return hasPresence || m_owesBoard || m_hasBoardNews || m_presence.hasNews() || !m_unsentNavs.empty() ||
           !m_untoldNavs.empty();
}

void PresenceService::tellNews() {
    const auto tell = [this](PresenceUpdate news) {
        m_nextNewsAt = m_context.clock() + frameTime;
        m_tell(std::move(news));
    };
    if (std::optional<QList<PeerPresence>> otherPeers = m_presence.takeNews()) {
        for (PeerPresence& other : *otherPeers) {
            const Actor actor = m_attendance.identify(other.peer, other.person, other.card);
            other.person = actor.person;
            other.key = actor.key;
        }
        tell(std::move(*otherPeers));
    }
    if (std::exchange(m_hasBoardNews, false)) {
        tell(m_board.values());
    }
    for (const auto& [from, nav] : std::exchange(m_untoldNavs, {})) {
        tell(Addressed<Nav>{from, nav});
    }
}

void PresenceService::write(const BoardWrite& write) {
    const BoardEntry entry{write.isDefault ? 0 : m_context.lamportTime(), m_self, write.key, write.value};
    if (!(write.isDefault && m_board.contains(write.key)) && m_board.put(entry)) {
        m_hasBoardNews = true;
        sendEntries({entry});
    }
}

void PresenceService::hearPatch(const Json& body) {
    const Json list = body["entries"];
    if (list.size() > maxBoardEntries) {
        list.fail(QStringLiteral("there are too many entries"));
    }
    for (const BoardEntry& entry : list.toList(readBoardEntry)) {
        m_hasBoardNews |= admits(entry) && m_board.adopt(entry);
    }
}

/// An entry is passed on after its writer has gone, so one whose writer is unknown is believed.
bool PresenceService::admits(const BoardEntry& entry) const {
    const auto isOwnerHere = [this](PeerId peer) {
        return (peer == m_self || m_presence.knows(peer)) && m_attendance.roleOf(peer) == RoomRole::Owner;
    };
    const bool isByGuest = m_presence.knows(entry.writer) &&
                           m_attendance.roleOf(entry.writer).value_or(RoomRole::Owner) != RoomRole::Owner;
    return !isByGuest || checkGuestWrites(entry.key, m_board.values(), isOwnerHere);
}

/// Only a leader passes defaults on, so a room has one set of them.
void PresenceService::sendEntries(const QList<BoardEntry>& entries) {
    QList<BoardEntry> passed = entries;
    passed.removeIf([&](const BoardEntry& entry) { return entry.version == 0 && !leads(); });
    if (passed.isEmpty()) {
        return;
    }
    JsonWriter out;
    out.beginObject().name("entries").list(passed, [&](const auto& entry) { writeBoardEntry(out, entry); });
    const QByteArray body = out.endObject().bytes();
    m_nextBoardAt = m_context.clock() + Time(body.size() / boardBytesPerMillisecond);
    m_context.send(everyone, SideMessage{"patch", body});
}

void PresenceService::sendNavs() {
    for (const auto& [to, nav] : std::exchange(m_unsentNavs, {})) {
        m_nextNavAt = m_context.clock() + presenceInterval;
        m_context.send(to, SideMessage{"nav", objectOf(writeNav, nav)});
    }
}

bool PresenceService::admitsCommand() {
    const Time paidAt = std::max(m_commandsPaidAt, m_context.clock()) + commandCost;
    const bool isAdmitted = paidAt - m_context.clock() <= commandCredit;
    m_commandsPaidAt = isAdmitted ? paidAt : m_commandsPaidAt;
    return isAdmitted;
}

} // namespace diorama
