#include "ui/presence/PresenceTracker.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/edit/rules/RoomRules.h"
#include "core/session/Session.h"
#include "ui/workspace/Owners.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// The last of the heirs waits about this long for its turn to host.
constexpr std::chrono::seconds timeToRegroup{8};

QList<Attendee> attendeesOf(Session& session, const std::map<PublicKey, qsizetype>& seniority) {
    const SessionStatus& status = session.status();
    const RulesRef& rules = session.model().rules;
    QList<Attendee> attendees;
    for (const PeerPresence& other : session.roomPresence().otherPeers()) {
        attendees.append({.peer = other.peer,
                          .person = other.person,
                          .isWatcher = other.isWatcher,
                          .isAway = other.presence.isAway,
                          .showsView = other.presence.cameraPose.has_value()});
        if (rules) {
            Attendee& attendee = attendees.last();
            attendee.role = rules->roleOf(other.key);
            attendee.key = other.key;
            attendee.asksToEdit = other.presence.asksToEdit && attendee.role == RoomRole::Watcher;
            attendee.followsMe = other.presence.followed == session.peer();
        }
    }
    attendees.append({.peer = session.peer(),
                      .person = session.me(),
                      .isSelf = true,
                      .isWatcher = status.isWatching,
                      .role = session.role()});
    const auto seatOf = [&](const Attendee& attendee) {
        return std::ranges::find(status.members, attendee.peer, &MemberStatus::peer);
    };
    for (Attendee& attendee : attendees) {
        if (const auto member = seatOf(attendee); member != status.members.end()) {
            attendee.isAwaited = member->isAwaited;
            attendee.roundTrip = member->roundTrip;
        }
    }
    std::ranges::sort(attendees, {}, [&](const Attendee& attendee) {
        const auto known = seniority.find(attendee.isSelf ? session.keyOf(session.peer()) : attendee.key);
        return std::tuple(known == seniority.end() ? qsizetype(seniority.size()) : known->second,
                          seatOf(attendee) - status.members.begin(), attendee.peer);
    });
    return attendees;
}

} // namespace

PresenceTracker::PresenceTracker(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::modelSwapped, this, &PresenceTracker::enter);
    m_regrouping.setSingleShot(true);
    m_regrouping.callOnTimeout(this, &PresenceTracker::attendeesChanged);
    enter();
}

RoomPresence& PresenceTracker::roomPresence() const {
    return m_session->roomPresence();
}

const Attendee* PresenceTracker::find(PeerId peer) const {
    const auto found = std::ranges::find(m_attendees, peer, &Attendee::peer);
    return found == m_attendees.end() ? nullptr : &*found;
}

QString PresenceTracker::nameOf(PeerId peer) const {
    const Attendee* attendee = find(peer);
    return shownName(attendee ? attendee->person : Person());
}

bool PresenceTracker::isSettled() const {
    return m_session->isReady() && !m_session->status().isJoining;
}

QString PresenceTracker::boardText(const QString& key) const {
    QString text;
    readJson(roomPresence().board().value(key, "null"),
             [&](const Json& value) { text = value.isString() ? value.toString() : QString(); });
    return text;
}

void PresenceTracker::setBoardText(const QString& key, const QString& text) {
    const Result<> written =
        roomPresence().write({key, text.isEmpty() ? "null" : JsonWriter().text(text).bytes()});
    if (!written) {
        m_workspace.notices().post({written.error()});
    }
}

void PresenceTracker::enter() {
    if (m_session) {
        m_session->disconnect(this);
        roomPresence().disconnect(this);
    }
    m_session = &dynamic_cast<Session&>(m_workspace.shared());
    connect(m_session, &Session::statusChanged, this, &PresenceTracker::followLink);
    connect(m_session, &Session::changed, this, &PresenceTracker::followRules);
    connect(m_session, &Session::ready, this, &PresenceTracker::countHeads);
    connect(&roomPresence(), &RoomPresence::otherPeersChanged, this, &PresenceTracker::countHeads);
    connect(&roomPresence(), &RoomPresence::otherPeersChanged, this, &PresenceTracker::otherPeersChanged);
    connect(&roomPresence(), &RoomPresence::boardChanged, this, &PresenceTracker::boardChanged);
    connect(&roomPresence(), &RoomPresence::navigated, this, &PresenceTracker::navigated);
    connect(&roomPresence(), &RoomPresence::commanded, this, &PresenceTracker::commanded);
    m_attendees.clear();
    m_isLinked = m_session->status().link == Link::Connected;
    m_regrouping.stop();
    emit entered();
    followRules();
    countHeads();
    emit otherPeersChanged();
    emit boardChanged();
}

void PresenceTracker::followRules() {
    if (std::exchange(m_rules, m_session->model().rules) != m_session->model().rules) {
        m_seniority.clear();
        for (const PublicKey& person : m_rules ? m_rules->people() : QList<PublicKey>()) {
            m_seniority.emplace(person, m_seniority.size());
        }
        countHeads();
        emit rulesChanged();
        m_workspace.actions().refresh();
    }
}

void PresenceTracker::followLink() {
    const bool isLinked = m_session->status().link == Link::Connected;
    if (std::exchange(m_isLinked, isLinked) != isLinked && m_session->isReady()) {
        m_regrouping.start(timeToRegroup);
    }
    countHeads();
}

void PresenceTracker::countHeads() {
    People& people = m_workspace.people();
    const bool couldLeaveNotes = people.mayLeaveNotes();
    people.setMayLeaveNotes(m_session->role() == RoomRole::Watcher && !m_session->status().isWatching &&
                            m_session->model().rules->mayWatchersLeaveNotes());
    if (people.mayLeaveNotes() != couldLeaveNotes) {
        emit people.readOnlyChanged();
    }
    const QList<Attendee> attendees = attendeesOf(*m_session, m_seniority);
    if (std::exchange(m_wasSettled, isSettled()) == isSettled() && attendees == m_attendees) {
        return;
    }
    m_attendees = attendees;
    QList<Person> present;
    std::ranges::transform(attendees, std::back_inserter(present), &Attendee::person);
    people.setPresent(present);
    people.setWatching(m_session->status().isWatching || isHeldToWatching(m_workspace));
    emit attendeesChanged();
}

} // namespace diorama
