#include "ui/window/RoomListing.h"

#include "core/document/KnownRooms.h"
#include "core/document/Preferences.h"
#include "core/net/Invitation.h"
#include "core/session/presence/Attendance.h"
#include "core/session/presence/RoomTitle.h"
#include "ui/presence/PresenceTracker.h"
#include "ui/window/JoinRequests.h"
#include "ui/workspace/Document.h"
#include "ui/workspace/People.h"

#include <QAction>

namespace diorama {

RoomListing::RoomListing(Document& document, PresenceTracker& presenceTracker, JoinRequests& requests)
    : m_document(document), m_presenceTracker(presenceTracker), m_isWanted(listsHostedRooms()) {
    document.workspace().actions().add({.id = "room.list",
                                        .text = tr("List Rooms That I Host on This Network"),
                                        .group = {Menu::Room, 25},
                                        .run = [this] { toggle(); },
                                        .isChecked = [this] { return isOn(); }});
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(std::chrono::milliseconds(500));
    connect(&m_refreshTimer, &QTimer::timeout, this, &RoomListing::refresh);
    connect(&document, &Document::changed, this, &RoomListing::follow);
    connect(&presenceTracker, &PresenceTracker::boardChanged, this, &RoomListing::follow);
    connect(this, &RoomListing::waitingChanged, &requests, &JoinRequests::setWaiting);
    connect(&requests, &JoinRequests::admitted, this, &RoomListing::admit);
    connect(&requests, &JoinRequests::declined, this, &RoomListing::decline);
    connect(&requests, &JoinRequests::allDeclined, this, &RoomListing::declineAll);
    follow();
}

void RoomListing::follow() {
    followBoard();
    const RoomConnection& connection = m_document.connection();
    // Once the session is ready it has stretched the secret, so the tag takes no time.
    const bool isHosting = connection.host().isHosting() && connection.session().isReady();
    const auto hosted = isHosting ? std::optional(connection.room()) : std::nullopt;
    if (hosted != m_hosted) {
        // Whoever has asked for one room must not be given the link of the next.
        stopListing();
        m_hosted = hosted;
        m_tag = hosted ? roomTag(*hosted) : QByteArray();
        m_isWanted = listsHostedRooms();
        refresh();
    } else if (m_hosted && !m_refreshTimer.isActive()) {
        m_refreshTimer.start();
    }
}

void RoomListing::followBoard() {
    const RoomConnection& connection = m_document.connection();
    if (m_room != connection.room()) {
        m_room = connection.room();
        m_isKeptUnlisted = m_room->isLink() && isKeptUnlisted(*m_room);
        m_boardSaysUnlisted = false;
    }
    const HostStatus& host = connection.session().status().host;
    if (host.relay.isEmpty()) {
        return;
    }
    const bool saysUnlisted = !m_presenceTracker.boardText(unlistedKey).isEmpty();
    // A board that has never had the key means "listed" only with the founder there.
    const bool hasChanged = std::exchange(m_boardSaysUnlisted, saysUnlisted) != saysUnlisted;
    if (hasChanged || (!host.isStandIn && m_presenceTracker.isSettled())) {
        rememberUnlisted(saysUnlisted);
    }
}

void RoomListing::rememberUnlisted(bool isUnlisted) {
    if (std::exchange(m_isKeptUnlisted, isUnlisted) != isUnlisted) {
        setKeptUnlisted(*m_room, isUnlisted);
    }
}

void RoomListing::toggle() {
    m_isWanted = !isOn();
    setListsHostedRooms(m_isWanted);
    if (isStandingIn()) {
        rememberUnlisted(!m_isWanted);
    }
    refresh();
}

bool RoomListing::isStandingIn() const {
    return m_hosted && m_document.connection().host().rank() != HostRank::Founder;
}

bool RoomListing::isOn() const {
    return m_isWanted && !(isStandingIn() && m_isKeptUnlisted);
}

void RoomListing::noteOnBoard(bool isUnlisted) {
    if (m_presenceTracker.boardText(unlistedKey).isEmpty() == isUnlisted &&
        m_presenceTracker.roomPresence().mayWrite(unlistedKey)) {
        m_presenceTracker.setBoardText(unlistedKey, isUnlisted ? "yes" : "");
    }
}

void RoomListing::refresh() {
    if (m_hosted) {
        noteOnBoard(isStandingIn() ? m_isKeptUnlisted : !m_isWanted);
    }
    if (!m_hosted || !isOn()) {
        stopListing();
    } else if (m_listed) {
        m_listed->setAnnouncement(announcement());
    } else {
        m_listed = std::make_unique<ListedRoom>(announcement());
        connect(&m_listed->admission(), &AdmissionServer::waitingChanged, this,
                [this] { emit waitingChanged(m_listed->admission().waiting()); });
    }
    m_document.workspace().actions().find("room.list")->setChecked(isOn());
}

void RoomListing::stopListing() {
    if (std::exchange(m_listed, nullptr)) {
        emit waitingChanged({});
    }
}

Announcement RoomListing::announcement() const {
    const RoomAddress room = m_document.connection().host().roomForOthers();
    const QString title = fitToShow(m_presenceTracker.boardText(roomTitleKey));
    return {.title = title.isEmpty() ? room.name() : title,
            .hostName = shownName(m_document.session().me()),
            .port = quint16(room.relayUrl().port(defaultRelayPort)),
            .tag = m_tag};
}

void RoomListing::admit(quint64 id) {
    if (m_listed) {
        m_listed->admission().admit(id, m_document.connection().host().invitation());
    }
}

void RoomListing::decline(quint64 id) {
    if (m_listed) {
        m_listed->admission().decline(id);
    }
}

void RoomListing::declineAll() {
    for (const WaitingGuest& guest : m_listed ? m_listed->admission().waiting() : QList<WaitingGuest>()) {
        decline(guest.id);
    }
}

} // namespace diorama
