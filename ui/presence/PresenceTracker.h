// The room that a Workspace is in, beside its turns. It lives on when the window enters another room.
#pragma once

#include "core/edit/rules/Ruling.h"
#include "core/session/presence/RoomPresence.h"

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

    /// Members, oldest first, and then watchers; oneself among them.
    const QList<Attendee>& attendees() const { return m_attendees; }
    /// Null if it is not there.
    const Attendee* find(PeerId peer) const;
    QString nameOf(PeerId peer) const;
    /// Until then, someone who is missing from the list may well be there.
    bool isSettled() const;

    /// Empty unless the board has a string there. Writing an empty one removes the key.
    QString boardText(const QString& key) const;
    void setBoardText(const QString& key, const QString& text);

signals:
    /// The window is in another room. The other signals follow.
    void entered();
    /// Or `isSettled`.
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

    Workspace& m_workspace;
    Session* m_session = nullptr;
    QList<Attendee> m_attendees;
    bool m_wasSettled = false;
    std::shared_ptr<const RoomRules> m_rules;
};

} // namespace diorama
