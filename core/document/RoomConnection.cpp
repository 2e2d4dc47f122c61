#include "core/document/RoomConnection.h"

#include "core/document/KnownRooms.h"
#include "core/edit/merge/MakeOffer.h"

namespace diorama {

RoomConnection::RoomConnection(const Destination& destination, const QString& personName,
                               std::shared_ptr<RelayServer> relay)
    : m_host(destination.room, std::move(relay)),
      m_session({.room = destination.room,
                 .me = {storedPersonId(), personName},
                 .seed = destination.seed,
                 .resumes = !destination.isPreview,
                 .watches = destination.isPreview || destination.watches,
                 .hostRank = destination.isPreview ? HostRank::Never : m_host.rank(),
                 .owns = destination.owns}),
      m_fileOnArrival{destination.file, destination.claim} {
    connect(&m_session, &Session::ready, this, &RoomConnection::arrive);
    connect(&m_session, &Session::statusChanged, this, [this] {
        m_host.follow(m_session.status().host);
        if (m_session.role() == RoomRole::Removed && m_session.status().link == Link::Offline) {
            m_host.stop();
        }
        emit changed();
    });
    connect(&m_session, &Session::changed, this, &RoomConnection::changed);
    connect(&m_session, &Session::moved, this, &RoomConnection::followMove);
    connect(&m_session, &Session::submitted, this, [this] { m_hasEdited = true; });
    connect(&m_file, &LinkedFile::changed, this, &RoomConnection::changed);
    connect(&m_notices, &SessionNotices::changed, this, &RoomConnection::changed);
    connect(&m_unmerged, &UnmergedWork::changed, this, &RoomConnection::changed);
    // The file holds the work that was kept apart, and Save must not put the room's scene in its place.
    connect(&m_unmerged, &UnmergedWork::keptApart, &m_file, &LinkedFile::unlink);
}

void RoomConnection::arrive(SceneOrigin sceneOrigin) {
    m_sceneOrigin = sceneOrigin;
    m_fileOnArrival.hasGivenScene |= sceneOrigin == SceneOrigin::Seeded;
    m_found = m_session.model().scene;
    if (m_isShown) {
        // Again, now that the journals of the room's other addresses have been taken up.
        noteRecent();
        linkFile();
    }
    emit changed();
}

void RoomConnection::followMove() {
    m_host.moveTo(room());
    m_file.followRoom();
    m_notices.dismiss(Notice::Topic::Secret);
    if (m_isShown) {
        noteRecent();
        m_host.publish();
    }
    emit changed();
}

EditId RoomConnection::bring(const Model& model, const std::optional<OpenedFile>& file,
                             const QString& title) {
    m_fileOnArrival.brought = file;
    m_fileOnArrival.hasGivenScene = true;
    m_found = model.scene;
    const auto merge = m_session.model().isBlank() ? offerMerge(model, m_session.model()) : std::nullopt;
    return m_session.submit(merge ? Edit(*merge) : Open{.scene = model.scene, .fileName = title});
}

void RoomConnection::show() {
    m_isShown = true;
    noteRecent();
    m_host.publish();
    if (m_sceneOrigin) {
        linkFile();
    }
}

void RoomConnection::noteRecent() const {
    if (!room().isPrivate()) {
        addRecentRoom(room());
    }
}

void RoomConnection::linkFile() {
    std::exchange(m_fileOnArrival, {}).link(m_file, m_found, [this](const QString& path) {
        emit filePassedOver(path);
    });
}

bool RoomConnection::isModified() const {
    const Model& draft = m_session.draft();
    if (!m_file.path().isEmpty()) {
        return m_file.state().isMissing || draft.scene.digest() != m_file.state().saved.digest();
    }
    // A guest who only looked has nothing to save, even as a stand-in. The founder has, and so has one who
    // brought the room back from this machine's journal.
    const bool isOwnScene =
        room().isPrivate() || m_hasEdited || m_host.relay() || m_sceneOrigin == SceneOrigin::Resumed;
    return isOwnScene && !draft.scene.isEmpty() && !draft.history.current().isNull();
}

const Scene& RoomConnection::savedScene() const {
    return m_file.path().isEmpty() ? m_found : m_file.state().saved;
}

void RoomConnection::reconnect() {
    m_session.reconnect();
    emit changed();
}

void retire(std::unique_ptr<RoomConnection> connection, QObject* owner) {
    RoomConnection* leaving = connection.release();
    leaving->disconnect();
    leaving->setParent(owner);
    QObject::connect(&leaving->session(), &Session::left, leaving, &QObject::deleteLater);
    leaving->session().leave();
}

} // namespace diorama
