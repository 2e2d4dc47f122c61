#include "ui/commands/room/NearbyJoining.h"

#include "core/document/KnownRooms.h"
#include "core/nearby/admission/AdmissionRequest.h"
#include "core/net/Invitation.h"
#include "ui/dialogs/NearbyRoomList.h"
#include "ui/dialogs/RoomDialog.h"

namespace diorama {
namespace {

QString linkTo(const NearbyRoom& room, const RoomAddress& known) {
    QUrl link(known.toString());
    link.setScheme("ws");
    link.setHost(room.addresses.first().toString(), QUrl::DecodedMode);
    link.setPort(room.announcement.port);
    return link.toString(QUrl::FullyEncoded);
}

} // namespace

NearbyJoining::NearbyJoining(RoomDialog& dialog, RoomAddress present)
    : QObject(&dialog), m_dialog(dialog), m_present(std::move(present)) {
    connect(&m_browser, &RoomBrowser::changed, this, &NearbyJoining::refresh);
    connect(&dialog, &RoomDialog::nearbyRoomChosen, this, &NearbyJoining::choose);
    connect(&dialog, &RoomDialog::askingEnded, this, &NearbyJoining::withdraw);
    connect(&dialog, &QDialog::finished, this, &NearbyJoining::withdraw);
    refresh();
}

NearbyJoining::~NearbyJoining() {
    m_jobs.cancelAll();
}

void NearbyJoining::tagKnownRooms() {
    if (std::exchange(m_hasBegunTagging, true)) {
        return;
    }
    // The present one last, so that it wins over another link to the same room.
    for (const RoomAddress& room : recentRooms() + QList{m_present}) {
        m_jobs.run([room] { return roomTag(room); },
                   [this, room](const QByteArray& tag) {
                       if (!tag.isEmpty()) {
                           m_knownByTag.insert(tag, room);
                       }
                   });
    }
}

void NearbyJoining::refresh() {
    if (!m_browser.rooms().isEmpty()) {
        tagKnownRooms();
    }
    m_dialog.nearbyRooms().setRooms(m_browser.rooms(), m_browser.state());
}

void NearbyJoining::choose(const NearbyRoom& room) {
    // A second click must not change the code that the host is reading.
    if (m_request && m_askedId == room.id) {
        return;
    }
    m_dialog.clearMessages();
    tagKnownRooms();
    m_jobs.finishAll();
    const auto known = m_knownByTag.constFind(room.announcement.tag);
    if (known == m_knownByTag.cend()) {
        ask(room);
    } else {
        m_dialog.submitLink(*known == m_present ? m_present.toString() : linkTo(room, *known));
    }
}

void NearbyJoining::ask(const NearbyRoom& room) {
    const QString hostName = room.announcement.hostName;
    m_dialog.showAsking(hostName);
    m_askedId = room.id;
    m_request = new AdmissionRequest(room, m_dialog.form().personName);
    m_request->setParent(this);
    connect(m_request, &AdmissionRequest::codeKnown, this,
            [this, hostName](const QString& code) { m_dialog.showAsking(hostName, code); });
    connect(m_request, &AdmissionRequest::admitted, this,
            [this](const QString& link) { m_dialog.submitLink(link); });
    connect(m_request, &AdmissionRequest::failed, this,
            [this](const QString& reason) { m_dialog.showProblem(reason); });
}

void NearbyJoining::withdraw() {
    if (m_request) {
        m_request->disconnect(this);
        std::exchange(m_request, nullptr)->deleteLater();
    }
}

} // namespace diorama
