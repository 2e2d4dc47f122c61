// Takes a window's camera somewhere smoothly, and gives way as soon as its owner moves it.
#pragma once

#include "ui/presence/Easing.h"

#include <QElapsedTimer>
#include <QTimer>

namespace diorama {

class Workspace;

/// For going somewhere else, so that one sees the way.
inline constexpr std::chrono::milliseconds journeyEasing{500};

class CameraTransition : public QObject {
    Q_OBJECT

public:
    explicit CameraTransition(Workspace& workspace);

    /// It ends up looking through `sceneCamera`, if that is one.
    void to(const Viewpoint& view, std::chrono::milliseconds duration, Key sceneCamera = noKey);
    /// False if it names a camera that the scene lacks.
    bool to(const Nav& nav, std::chrono::milliseconds duration);

signals:
    /// Something else has moved the camera, during a glide or after it.
    void interrupted();

private:
    void tick();
    void watchCamera();

    Workspace& m_workspace;
    Eased<Viewpoint> m_view;
    Key m_sceneCamera = noKey;
    Viewpoint m_lastSeen;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace diorama
