// One window's time in one room: the session, the file that it saves to, and the relay if it is the host.
#pragma once

#include "core/document/Destination.h"
#include "core/document/LinkedFile.h"
#include "core/session/Session.h"

namespace diorama {

class RelayServer;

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

    const std::shared_ptr<RelayServer>& relay() const { return m_relay; }
    bool isHosting() const { return m_relay != nullptr; }
    /// On other machines, and cut off if this window leaves.
    int guests() const;
    /// As another person reaches it.
    const RoomAddress& roomForOthers() const { return m_roomForOthers; }
    QString invitation() const { return m_roomForOthers.toString(); }
    void reconnect();

    /// What the session has said and the person has not yet dismissed.
    const QList<Notice>& notices() const { return m_notices; }
    void dismiss(Notice::Topic topic);
    QList<Conflict> conflicts() const { return m_session.conflicts(); }

    /// Work that could not be merged into the room. The next three are about the first of these.
    const QList<MergeReport>& unmerged() const { return m_unmerged; }
    /// The private room in which it is stored with its history, unless a window has entered that.
    std::optional<RoomAddress> roomOfUnmerged() const;
    /// Adds another project to the room's, in one step. It stays stored too.
    void combineUnmerged();
    /// It stays stored, and is offered as a recovery in the next window.
    void dismissUnmerged();
    /// Whether that is the recovery file of work which this connection could not merge, dismissed or not.
    bool hasKeptApart(const QString& file) const { return !file.isEmpty() && m_keptApart.contains(file); }

signals:
    /// Any of the above, or the session's status.
    void changed();
    /// The room has a scene of its own, which has nothing to do with the file that was brought.
    void filePassedOver(const QString& path);

private:
    void arrive(SceneOrigin sceneOrigin);
    void linkFile();
    void noteUnmerged(const MergeReport& report);
    void finishCombining(const Outcome& outcome);

    std::shared_ptr<RelayServer> m_relay;
    Destination m_destination;
    Session m_session;
    LinkedFile m_file;
    RoomAddress m_roomForOthers;
    std::optional<SceneOrigin> m_sceneOrigin;
    Scene m_found;
    bool m_isShown = false;
    bool m_hasBrought = false;
    bool m_hasEdited = false;
    QList<Notice> m_notices;
    QList<MergeReport> m_unmerged;
    QStringList m_keptApart;
    /// The Edit that `combineUnmerged` waits for.
    EditId m_combining;
};

/// Leaves without blocking, and destroys the connection afterwards, or with `owner`.
void retire(std::unique_ptr<RoomConnection> connection, QObject* owner);

} // namespace diorama
