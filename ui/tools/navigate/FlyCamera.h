// While the right button is held, the mouse looks around and WASD flies.
#pragma once

#include "ui/tools/navigate/Navigation.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace diorama {

class FlyCamera : public CameraGesture {
public:
    FlyCamera(Workspace& workspace, QPointF start, CameraSteering* steering = nullptr);

    void handleKey(const QKeyEvent& event) override;
    void scroll(double notches) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

    /// A timer calls this while a key is held.
    void advance(double seconds);

private:
    void drag(QPointF pixels) override;
    glm::dvec3 heading() const;

    QSet<int> m_held;
    QTimer m_timer;
    QElapsedTimer m_sinceStep;
};

} // namespace diorama
