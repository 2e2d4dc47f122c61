// Steering a scene camera from its own view. While that is on, navigation moves the camera's node, and the
// view rides along. It ends as soon as the view leaves the camera, so it is never on unseen.
#pragma once

#include "core/authoring/Motion.h"
#include "core/edit/Edit.h"
#include "ui/workspace/ViewCamera.h"

#include <QTimer>

namespace diorama {

class Workspace;

class CameraSteering : public QObject {
    Q_OBJECT

public:
    /// Adds its action to the workspace's.
    explicit CameraSteering(Workspace& workspace);

    bool isOn() const { return m_key != noKey; }
    /// Drops a move that is not finished.
    void stop();

    /// What navigation is to move: the window's camera or, while steering, a stand-in that the node follows.
    ViewCamera& camera();
    /// Makes one step of all that the stand-in has moved.
    void finish();
    /// The same, unless it moves again first. A wheel does not say when it has stopped turning.
    void finishSoon();
    void cancel();

signals:
    void toggled();

private:
    void start();
    void preview();
    Motion motion() const;
    Edit edit() const;

    Workspace& m_workspace;
    Key m_key = noKey;
    ViewCamera m_standIn;
    /// Where the stand-in began, while a move is in progress.
    std::optional<Viewpoint> m_from;
    QTimer m_pause;
};

} // namespace diorama
