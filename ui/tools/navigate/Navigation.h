// Moving the camera by dragging, scrolling and pinching.
#pragma once

#include "ui/tools/Gesture.h"
#include "ui/workspace/Viewpoint.h"

class QWheelEvent;

namespace diorama {

class CameraSteering;
class ViewCamera;
class Workspace;

/// A gesture that moves the camera, and puts it back if it is cancelled.
class CameraGesture : public Gesture {
public:
    /// Without `steering`, it never moves a scene camera.
    CameraGesture(Workspace& workspace, QPointF start, CameraSteering* steering = nullptr);

    void move(const Pointer& pointer) override;
    void finish() override;
    void cancel() override;
    bool movesCamera() const override { return true; }

protected:
    Workspace& workspace() const { return m_workspace; }
    /// The one to move.
    ViewCamera& camera() const;
    virtual void drag(QPointF pixels) = 0;

private:
    Workspace& m_workspace;
    CameraSteering* m_steering;
    Viewpoint m_before;
    Key m_sceneCameraBefore;
    QPointF m_last;
};

class Navigation : public CameraGesture {
public:
    enum class Way { Orbit, Pan, Zoom };

    Navigation(Workspace& workspace, CameraSteering& steering, Way way, QPointF start);

    void drag(QPointF pixels) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    Way m_way;
    /// What is orbited, held under the cursor or zoomed at.
    glm::dvec3 m_anchor;
};

/// A wheel zooms; two fingers orbit, or with Ctrl zoom. With Shift, both pan.
void navigateByScroll(Workspace& workspace, CameraSteering& steering, const QWheelEvent& event);

/// Below 1 is closer.
void zoomAt(Workspace& workspace, CameraSteering& steering, QPointF pixel, double factor);

} // namespace diorama
