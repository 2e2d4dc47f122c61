// One window's time in one room. It holds the session and the parts that last as long as that does, and leads
// them through arriving and being shown.
#pragma once

#include "core/document/Destination.h"
#include "core/document/FileOnArrival.h"
#include "core/document/LinkedFile.h"
#include "core/document/RoomHost.h"
#include "core/document/SessionNotices.h"
#include "core/document/UnmergedWork.h"
#include "core/session/Session.h"

namespace diorama {

class RoomConnection : public QObject {
    Q_OBJECT

public:
    /// Starts to enter. A room that this machine has hosted before is hosted again, if its port is free.
    RoomConnection(const Destination& destination, const QString& personName,
                   std::shared_ptr<RelayServer> relay = {});

    Session& session() { return m_session; }
    const Session& session() const { return m_session; }
    const RoomAddress& room() const { return m_session.room(); }
    LinkedFile& file() { return m_file; }
    const LinkedFile& file() const { return m_file; }
    const RoomHost& host() const { return m_host; }
    SessionNotices& notices() { return m_notices; }
    UnmergedWork& unmerged() { return m_unmerged; }
    /// Nothing until the session is ready.
    std::optional<SceneOrigin> sceneOrigin() const { return m_sceneOrigin; }

    /// Gives the room a scene: with its history if the room is blank, or else as one step.
    EditId bring(const Model& model, const std::optional<OpenedFile>& file, const QString& title);
    /// The window now shows it. Until then it is linked to no file.
    void show();

    bool hasOthers() const {
        return m_session.status().members.size() > (m_session.status().isWatching ? 0 : 1);
    }
    /// Anyone else, watchers too. In a private room that is only one's own second screen, and does not count.
    bool hasAudience() { return !room().isPrivate() && !m_session.roomPresence().otherPeers().isEmpty(); }
    /// Whether the scene has work which this person would expect to be asked about.
    bool isModified() const;
    /// What its changes are counted from: the file, or else the scene as it was found.
    const Scene& savedScene() const;

    void reconnect();

signals:
    /// Any of its parts, the session's Model and status included.
    void changed();
    /// The room has a scene of its own, which has nothing to do with the file that was brought.
    void filePassedOver(const QString& path);

private:
    void arrive(SceneOrigin sceneOrigin);
    void followMove();
    void noteRecent() const;
    void linkFile();

    /// Ahead of the session, which needs the relay from its first moment to its last.
    RoomHost m_host;
    Session m_session;
    LinkedFile m_file{m_session};
    SessionNotices m_notices{m_session};
    UnmergedWork m_unmerged{m_session};
    FileOnArrival m_fileOnArrival;
    std::optional<SceneOrigin> m_sceneOrigin;
    Scene m_found;
    bool m_isShown = false;
    bool m_hasEdited = false;
};

/// Leaves without blocking, and destroys the connection afterwards, or with `owner`.
void retire(std::unique_ptr<RoomConnection> connection, QObject* owner);

} // namespace diorama
