#include "ui/tools/navigate/FlyCamera.h"

#include "core/base/Text.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>

namespace diorama {
namespace {

constexpr double lookDegreesPerPixel = 0.2;
/// The speed follows the distance to the camera's target, so it suits a teacup as it does a town.
constexpr double distancesPerSecond = 0.6;
constexpr double hurry = 3;
constexpr double longestStep = 0.25;

} // namespace

FlyCamera::FlyCamera(Workspace& workspace, QPointF start, CameraSteering* steering)
    : CameraGesture(workspace, start, steering) {
    m_timer.setInterval(12);
    m_timer.callOnTimeout([this] { advance(std::min(double(m_sinceStep.restart()) / 1000, longestStep)); });
}

void FlyCamera::handleKey(const QKeyEvent& event) {
    if (event.isAutoRepeat()) {
        return;
    }
    if (event.type() == QEvent::KeyPress) {
        m_held.insert(event.key());
    } else {
        m_held.remove(event.key());
    }
    if (heading() == glm::dvec3(0)) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_sinceStep.start();
        m_timer.start();
    }
}

void FlyCamera::scroll(double notches) {
    camera().refocus(camera().viewpoint().distance * std::pow(1.25, notches));
}

QString FlyCamera::hint() const {
    return Text::tr("W A S D: fly · Q E: down, up · Shift: faster · Wheel: speed · Esc: back");
}

void FlyCamera::advance(double seconds) {
    if (const glm::dvec3 way = heading(); way != glm::dvec3(0)) {
        const double speed =
            camera().viewpoint().distance * distancesPerSecond * (m_held.contains(Qt::Key_Shift) ? hurry : 1);
        camera().moveBy(glm::normalize(way) * speed * seconds);
    }
}

void FlyCamera::drag(QPointF pixels) {
    camera().orbit(-pixels.x() * lookDegreesPerPixel, -pixels.y() * lookDegreesPerPixel,
                   camera().viewpoint().eye());
}

glm::dvec3 FlyCamera::heading() const {
    const auto held = [&](Qt::Key key, Qt::Key other) {
        return m_held.contains(key) || m_held.contains(other) ? 1.0 : 0.0;
    };
    const Viewpoint& view = workspace().view().camera().viewpoint();
    return view.forward() * (held(Qt::Key_W, Qt::Key_Up) - held(Qt::Key_S, Qt::Key_Down)) +
           view.right() * (held(Qt::Key_D, Qt::Key_Right) - held(Qt::Key_A, Qt::Key_Left)) +
           glm::dvec3(0, held(Qt::Key_E, Qt::Key_PageUp) - held(Qt::Key_Q, Qt::Key_PageDown), 0);
}

} // namespace diorama
