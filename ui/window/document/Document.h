// What a window has open: its present visit to a room, and the workspace that lives on from one to the next.
#pragma once

#include "ui/window/document/Visit.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

class Document : public QObject {
    Q_OBJECT

public:
    Document(const Destination& destination, const QString& personName);

    Visit& visit() const { return *m_visit; }
    Session& session() const { return m_visit->session(); }
    LinkedFile& file() const { return m_visit->file(); }
    Workspace& workspace() { return m_workspace; }

    /// The file's name, or else the room's, or else "Untitled".
    QString title() const;

    /// These two leave the present room without a question.
    void enter(const Destination& destination);
    void enter(std::unique_ptr<Visit> visit);

    /// Takes what has changed in the file on disk. `then` follows only if that leaves no conflict: a save
    /// would write over the file's half of it.
    void takeFileChanges(const std::function<void()>& then = {});

signals:
    /// Anything about the visit, or the visit itself.
    void changed();
    /// A new visit has its scene, and it is not the one that the window showed before.
    void anotherSceneShown();

private:
    void listen();
    void arrive();

    std::unique_ptr<Visit> m_visit;
    Workspace m_workspace;
    Digest m_leftScene{};
};

} // namespace diorama
