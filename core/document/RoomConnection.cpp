#include "core/document/RoomConnection.h"

#include "core/document/Hosting.h"
#include "core/document/Preferences.h"
#include "core/edit/merge/MakeOffer.h"
#include "core/net/RelayServer.h"
#include "core/store/StoredRooms.h"

namespace diorama {
namespace {

// The port may be taken by another window that hosts the room already, which serves as well.
std::shared_ptr<RelayServer> relayIfHosted(const RoomAddress& room) {
    return hostedRooms().contains(room) ? startRelayFor(room).value_or(nullptr) : nullptr;
}

std::optional<StoredRoom> storedRoomOf(const MergeReport& report) {
    const QList<StoredRoom> rooms = storedRooms();
    const auto found = std::ranges::find(rooms, report.recoveryFile, &StoredRoom::file);
    return found == rooms.end() || report.recoveryFile.isEmpty() ? std::nullopt : std::optional(*found);
}

} // namespace

RoomConnection::RoomConnection(const Destination& destination, const QString& personName,
                               std::shared_ptr<RelayServer> relay)
    : m_relay(relay ? std::move(relay) : relayIfHosted(destination.room)), m_destination(destination),
      m_session({.room = destination.room,
                 .me = {storedPersonId(), personName},
                 .seed = destination.seed,
                 .resumes = !destination.isPreview,
                 .watches = destination.isPreview || destination.watches}),
      m_file(m_session) {
    connect(&m_session, &Session::ready, this, &RoomConnection::arrive);
    connect(&m_session, &Session::statusChanged, this, &RoomConnection::changed);
    connect(&m_session, &Session::changed, this, &RoomConnection::changed);
    connect(&m_session, &Session::submitted, this, [this] { m_hasEdited = true; });
    connect(&m_file, &LinkedFile::changed, this, &RoomConnection::changed);
    connect(&m_session, &Session::noticed, this, [this](const Notice& notice) {
        m_notices.removeIf([&](const Notice& earlier) { return earlier.topic == notice.topic; });
        if (!notice.text.isEmpty()) {
            m_notices.append(notice);
        }
        emit changed();
    });
    connect(&m_session, &Session::merged, this, &RoomConnection::noteUnmerged);
    connect(&m_session, &Session::settled, this, &RoomConnection::finishCombining);
}

void RoomConnection::arrive(SceneOrigin sceneOrigin) {
    m_sceneOrigin = sceneOrigin;
    m_found = m_session.model().scene;
    if (m_isShown) {
        linkFile();
    }
    emit changed();
}

EditId RoomConnection::bring(const Model& model, const std::optional<OpenedFile>& file,
                             const QString& title) {
    m_destination.file = file;
    m_hasBrought = true;
    m_found = model.scene;
    const auto merge = m_session.model().isBlank() ? offerMerge(model, m_session.model()) : std::nullopt;
    return m_session.submit(merge ? Edit(*merge) : Open{.scene = model.scene, .fileName = title});
}

void RoomConnection::show() {
    m_isShown = true;
    if (!room().isPrivate()) {
        addRecentRoom(room());
    }
    if (isHosting()) {
        addHostedRoom(room());
    }
    m_roomForOthers = hostedRooms().contains(room()) ? asGuestsReach(room()) : room();
    if (m_sceneOrigin) {
        linkFile();
    }
}

void RoomConnection::linkFile() {
    const std::optional<OpenedFile> brought = m_destination.file;
    if (!brought) {
        m_file.relink({}, [](bool) {});
    } else if (m_sceneOrigin == SceneOrigin::Seeded || m_hasBrought) {
        m_file.link(brought->path, brought->scene);
        m_destination = {};
    } else {
        m_file.relink(brought->path, [this, brought](bool isLinked) {
            const bool fits = m_destination.claim || brought->scene.digest() == m_found.digest();
            if (!isLinked && fits) {
                m_file.link(brought->path, brought->scene);
            } else if (!isLinked) {
                emit filePassedOver(brought->path);
            }
            m_destination = {};
        });
    }
}

bool RoomConnection::isModified() const {
    const Model& draft = m_session.draft();
    if (!m_file.path().isEmpty()) {
        return m_file.state().isMissing || draft.scene.digest() != m_file.state().saved.digest();
    }
    // A guest who only looked has nothing to save. A host has, and so has one who brought the room back from
    // this machine's journal.
    const bool isOwnScene =
        room().isPrivate() || m_hasEdited || isHosting() || m_sceneOrigin == SceneOrigin::Resumed;
    return isOwnScene && !draft.scene.isEmpty() && !draft.history.current().isNull();
}

const Scene& RoomConnection::savedScene() const {
    return m_file.path().isEmpty() ? m_found : m_file.state().saved;
}

int RoomConnection::guests() const {
    return m_relay ? m_relay->guests() : 0;
}

void RoomConnection::reconnect() {
    if (!m_relay) {
        m_relay = relayIfHosted(room());
    }
    m_session.reconnect();
    emit changed();
}

void RoomConnection::dismiss(Notice::Topic topic) {
    m_notices.removeIf([topic](const Notice& notice) { return notice.topic == topic; });
    emit changed();
}

void RoomConnection::noteUnmerged(const MergeReport& report) {
    if (report.failure.isEmpty()) {
        return;
    }
    m_unmerged.append(report);
    m_keptApart.append(report.recoveryFile);
    // The file holds the work that was kept apart, and Save must not put the room's scene in its place.
    m_file.unlink();
    emit changed();
}

std::optional<RoomAddress> RoomConnection::roomOfUnmerged() const {
    const std::optional<StoredRoom> stored = storedRoomOf(m_unmerged.value(0));
    const auto address = RoomAddress::parse(stored ? stored->address : QString());
    return address ? std::optional(*address) : std::nullopt;
}

void RoomConnection::combineUnmerged() {
    if (const auto project = m_unmerged.value(0).otherProject; project && m_combining.isNull()) {
        m_combining = m_session.submit(offerToCombine(*project, m_session.draft()));
    }
}

void RoomConnection::finishCombining(const Outcome& outcome) {
    if (m_combining.isNull() || outcome.id != m_combining) {
        return;
    }
    m_combining = {};
    if (outcome.effect != Outcome::Effect::Refused) {
        if (const std::optional<StoredRoom> stored = storedRoomOf(m_unmerged.first())) {
            declineRecovery(stored->storageName);
        }
        dismissUnmerged();
    }
}

void RoomConnection::dismissUnmerged() {
    if (m_combining.isNull()) {
        m_unmerged = m_unmerged.mid(1);
        emit changed();
    }
}

void retire(std::unique_ptr<RoomConnection> connection, QObject* owner) {
    RoomConnection* leaving = connection.release();
    leaving->disconnect();
    leaving->setParent(owner);
    QObject::connect(&leaving->session(), &Session::left, leaving, &QObject::deleteLater);
    leaving->session().leave();
}

} // namespace diorama
