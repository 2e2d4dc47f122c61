// What a window has open: its present connection to a room, and the workspace that lives on from one to the
// next.
#pragma once

#include "core/document/RoomConnection.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

class Document : public QObject {
    Q_OBJECT

public:
    Document(const Destination& destination, const QString& personName);

    RoomConnection& connection() const { return *m_connection; }
    Session& session() const { return m_connection->session(); }
    LinkedFile& file() const { return m_connection->file(); }
    Workspace& workspace() { return m_workspace; }

    /// The file's name, or else the room's, or else "Untitled".
    QString title() const;

    /// These two leave the present room without a question.
    void enter(const Destination& destination);
    void enter(std::unique_ptr<RoomConnection> connection);

    /// Takes what has changed in the file on disk. `then` follows only if that leaves no conflict: a save
    /// would write over the file's half of it.
    void takeFileChanges(const std::function<void()>& then = {});

signals:
    /// Anything about the connection, or the connection itself.
    void changed();
    /// A new connection has its scene, and it is not the one that the window showed before.
    void anotherSceneShown();

private:
    void listen();
    void arrive();

    std::unique_ptr<RoomConnection> m_connection;
    Workspace m_workspace;
    Digest m_leftScene{};
};

} // namespace diorama
