// Moving the camera by dragging, scrolling and pinching.
#pragma once

#include "ui/tools/Gesture.h"
#include "ui/workspace/Viewpoint.h"

class QWheelEvent;

namespace diorama {

class Workspace;

/// A gesture that moves the camera, and puts it back if it is cancelled.
class CameraGesture : public Gesture {
public:
    CameraGesture(Workspace& workspace, QPointF start);

    void move(const Pointer& pointer) override;
    void cancel() override;
    bool movesCamera() const override { return true; }

protected:
    Workspace& workspace() const { return m_workspace; }
    virtual void drag(QPointF pixels) = 0;

private:
    Workspace& m_workspace;
    Viewpoint m_before;
    Key m_sceneCameraBefore;
    QPointF m_last;
};

class Navigation : public CameraGesture {
public:
    enum class Way { Orbit, Pan, Zoom };

    Navigation(Workspace& workspace, Way way, QPointF start);

    void drag(QPointF pixels) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    Way m_way;
    /// What is orbited, held under the cursor or zoomed at.
    glm::dvec3 m_anchor;
};

/// A wheel zooms; two fingers orbit, or with Ctrl zoom. With Shift, both pan.
void navigateByScroll(Workspace& workspace, const QWheelEvent& event);

/// Below 1 is closer.
void zoomAt(Workspace& workspace, QPointF pixel, double factor);

} // namespace diorama
