#include "ui/tools/navigate/Navigation.h"

#include "core/base/Text.h"
#include "ui/tools/navigate/CameraSteering.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QWheelEvent>

namespace diorama {
namespace {

constexpr double orbitDegreesPerPixel = 0.35;
constexpr double zoomPerPixel = 0.006;
constexpr double pixelsPerNotch = 30;

/// The camera's target, unless what is seen there lies much nearer or further, as after flying.
glm::dvec3 orbitPivot(Workspace& workspace) {
    const Viewpoint& view = workspace.view().camera().viewpoint();
    const auto seen = workspace.picker().footingAt(QRectF({}, workspace.view().camera().size()).center());
    const bool isFarOff = seen && (seen->distance < view.distance / 2 || seen->distance > view.distance * 2);
    return isFarOff && !view.isOrthographic ? seen->point : view.target;
}

} // namespace

CameraGesture::CameraGesture(Workspace& workspace, QPointF start, CameraSteering* steering)
    : m_workspace(workspace), m_steering(steering), m_before(workspace.view().camera().viewpoint()),
      m_sceneCameraBefore(workspace.view().camera().sceneCamera()), m_last(start) {}

void CameraGesture::move(const Pointer& pointer) {
    if (pointer.position != m_last) {
        drag(pointer.position - std::exchange(m_last, pointer.position));
    }
}

void CameraGesture::finish() {
    if (m_steering) {
        m_steering->finish();
    }
}

void CameraGesture::cancel() {
    if (m_steering && m_steering->isOn()) {
        m_steering->cancel();
    } else {
        const bool isCameraThere = m_workspace.previews().scene().contains(m_sceneCameraBefore);
        m_workspace.view().camera().setViewpoint(m_before, isCameraThere ? m_sceneCameraBefore : noKey);
    }
}

ViewCamera& CameraGesture::camera() const {
    return m_steering ? m_steering->camera() : m_workspace.view().camera();
}

Navigation::Navigation(Workspace& workspace, CameraSteering& steering, Way way, QPointF start)
    : CameraGesture(workspace, start, &steering), m_way(way),
      m_anchor(way == Way::Orbit ? orbitPivot(workspace) : workspace.picker().pointAt(start)) {}

void Navigation::drag(QPointF pixels) {
    ViewCamera& camera = this->camera();
    const Viewpoint& view = camera.viewpoint();
    switch (m_way) {
    case Way::Orbit:
        camera.orbit(-pixels.x() * orbitDegreesPerPixel, -pixels.y() * orbitDegreesPerPixel, m_anchor);
        break;
    case Way::Pan:
        camera.moveBy((view.up() * pixels.y() - view.right() * pixels.x()) * camera.metresPerPixel(m_anchor));
        break;
    case Way::Zoom:
        camera.zoom(std::exp((pixels.y() - pixels.x()) * zoomPerPixel), m_anchor);
        break;
    }
}

QString Navigation::hint() const {
    return Text::tr("Middle button or Alt-drag: orbit · with Shift: pan · with Ctrl: zoom · Esc: back");
}

Qt::CursorShape Navigation::cursor() const {
    return m_way == Way::Zoom ? Qt::SizeVerCursor : Qt::ClosedHandCursor;
}

void navigateByScroll(Workspace& workspace, CameraSteering& steering, const QWheelEvent& event) {
    // Only fingers have phases. X11 reports none, so there a touchpad acts as a wheel that also goes
    // sideways.
    const bool isFingers = event.phase() != Qt::NoScrollPhase;
    const QPointF pixels =
        isFingers && !event.pixelDelta().isNull()
            ? QPointF(event.pixelDelta())
            : QPointF(event.angleDelta()) * pixelsPerNotch / QWheelEvent::DefaultDeltasPerStep;
    if (pixels.isNull()) {
        return;
    }
    const bool isSideways = std::abs(pixels.x()) > std::abs(pixels.y());
    if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        Navigation(workspace, steering, Navigation::Way::Pan, event.position()).drag(pixels);
    } else if (!event.modifiers().testFlag(Qt::ControlModifier) && (isFingers || isSideways)) {
        Navigation(workspace, steering, Navigation::Way::Orbit, event.position()).drag(pixels);
    } else {
        zoomAt(workspace, steering, event.position(), std::exp(-pixels.y() * zoomPerPixel));
    }
    steering.finishSoon();
}

void zoomAt(Workspace& workspace, CameraSteering& steering, QPointF pixel, double factor) {
    steering.camera().zoom(factor, workspace.picker().pointAt(pixel));
    steering.finishSoon();
}

} // namespace diorama
