// Lists a window's room on the network whenever that window hosts it, and passes on the requests to come in.
//
// Whether to list is each person's own setting. A room that its host keeps unlisted says so on its board, so
// that it stays unlisted when another member takes over. A board lasts only while someone is in the room, so
// each window also remembers what it said, for a day on which the founder stays away.
#pragma once

#include "core/nearby/ListedRoom.h"
#include "core/net/RoomAddress.h"

namespace diorama {

class Document;
class JoinRequests;
class PresenceTracker;

class RoomListing : public QObject {
    Q_OBJECT

public:
    /// It adds the action that turns listing on and off.
    RoomListing(Document& document, PresenceTracker& presenceTracker, JoinRequests& requests);

signals:
    void waitingChanged(const QList<diorama::WaitingGuest>& guests);

private:
    void follow();
    void followBoard();
    void rememberUnlisted(bool isUnlisted);
    void toggle();
    void refresh();
    void stopListing();
    void noteOnBoard(bool isUnlisted);
    bool isStandingIn() const;
    bool isOn() const;
    Announcement announcement() const;
    void admit(quint64 id);
    void decline(quint64 id);
    void declineAll();

    Document& m_document;
    PresenceTracker& m_presenceTracker;
    bool m_isWanted;
    /// The window's room, which the next two are about.
    std::optional<RoomAddress> m_room;
    bool m_isKeptUnlisted = false;
    bool m_boardSaysUnlisted = false;
    std::optional<RoomAddress> m_hosted;
    QByteArray m_tag;
    std::unique_ptr<ListedRoom> m_listed;
    /// The document changes with every Edit, and the announcement need not be worked out as often.
    QTimer m_refreshTimer;
};

} // namespace diorama
