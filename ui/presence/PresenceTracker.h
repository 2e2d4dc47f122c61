// The room that a Workspace is in, beside its turns. It lives on when the window enters another room.
#pragma once

#include "core/edit/rules/Ruling.h"
#include "core/session/presence/RoomPresence.h"

#include <QTimer>

#include <map>

namespace diorama {

class RoomRules;
class Session;
class Workspace;

/// Someone in the room, with what changes seldom.
struct Attendee {
    PeerId peer{};
    Person person;
    bool isSelf = false;
    bool isWatcher = false;
    bool isAway = false;
    bool showsView = false;
    bool isAwaited = false;
    std::optional<int> roundTrip;
    /// The rest is for a room with owners.
    std::optional<RoomRole> role;
    PublicKey key;
    bool asksToEdit = false;
    bool followsMe = false;

    bool operator==(const Attendee&) const = default;
};

class PresenceTracker : public QObject {
    Q_OBJECT

public:
    /// The workspace's model must be a Session, now and later.
    explicit PresenceTracker(Workspace& workspace);

    Workspace& workspace() const { return m_workspace; }
    Session& session() const { return *m_session; }
    RoomPresence& roomPresence() const;

    /// Members, oldest first, and then watchers; oneself among them. A room with owners knows who first came
    /// when, and keeps to that order when all enter it anew.
    const QList<Attendee>& attendees() const { return m_attendees; }
    /// Null if it is not there.
    const Attendee* find(PeerId peer) const;
    QString nameOf(PeerId peer) const;
    /// Until then, someone who is missing from the list may well be there.
    bool isSettled() const;
    /// The link has just broken or come back, as when the host or the secret changes, and those who are
    /// missing may be on their way.
    bool isRegrouping() const { return m_regrouping.isActive(); }

    /// Empty unless the board has a string there. Writing an empty one removes the key.
    QString boardText(const QString& key) const;
    void setBoardText(const QString& key, const QString& text);

signals:
    /// The window is in another room. The other signals follow.
    void entered();
    /// Or `isSettled`, or the regrouping has ended.
    void attendeesChanged();
    /// `attendees` has their roles by then.
    void rulesChanged();
    /// As RoomPresence's, of whichever room is current.
    void otherPeersChanged();
    void boardChanged();
    void navigated(diorama::PeerId from, const diorama::Nav& nav);
    void commanded(diorama::PeerId from, const diorama::Command& command);

private:
    void enter();
    void countHeads();
    void followRules();
    void followLink();

    Workspace& m_workspace;
    Session* m_session = nullptr;
    QList<Attendee> m_attendees;
    bool m_wasSettled = false;
    std::shared_ptr<const RoomRules> m_rules;
    /// Each person's place in the order of first coming.
    std::map<PublicKey, qsizetype> m_seniority;
    bool m_isLinked = false;
    QTimer m_regrouping;
};

} // namespace diorama
