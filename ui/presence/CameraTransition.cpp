#include "ui/presence/CameraTransition.h"

#include "ui/workspace/CameraFrame.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

CameraTransition::CameraTransition(Workspace& workspace)
    : m_workspace(workspace), m_lastSeen(workspace.view().camera().viewpoint()) {
    m_timer.callOnTimeout(this, &CameraTransition::tick);
    connect(&workspace.view().camera(), &ViewCamera::changed, this, &CameraTransition::watchCamera);
}

void CameraTransition::to(const Viewpoint& view, std::chrono::milliseconds duration, Key sceneCamera) {
    if (!m_timer.isActive()) {
        m_view = Eased(m_workspace.view().camera().viewpoint());
        m_clock.start();
        m_timer.start(easingFrame);
    }
    m_view.aim(view, duration);
    m_sceneCamera = sceneCamera;
}

bool CameraTransition::to(const Nav& nav, std::chrono::milliseconds duration) {
    if (nav.camera == noKey) {
        to(viewpointOf(nav.cameraPose), duration);
        return true;
    }
    const Scene& scene = m_workspace.previews().scene();
    const Node* camera = scene.find(nav.camera);
    if (!camera || camera->kind != Kind::Camera) {
        return false;
    }
    if (m_timer.isActive() || m_workspace.view().camera().sceneCamera() != nav.camera) {
        to(framedThrough(scene, *camera, m_workspace.view().camera()), journeyEasing, nav.camera);
    }
    return true;
}

void CameraTransition::tick() {
    m_view.advance(std::chrono::milliseconds(m_clock.restart()));
    if (!m_view.isMoving()) {
        m_timer.stop();
    }
    m_lastSeen = m_view.shown();
    m_workspace.view().camera().setViewpoint(m_view.shown(), m_view.isMoving() ? noKey : m_sceneCamera);
}

void CameraTransition::watchCamera() {
    const ViewCamera& camera = m_workspace.view().camera();
    const bool ridesAlong = m_sceneCamera != noKey && camera.sceneCamera() == m_sceneCamera;
    if (std::exchange(m_lastSeen, camera.viewpoint()) != camera.viewpoint() && !ridesAlong) {
        m_timer.stop();
        m_sceneCamera = noKey;
        emit interrupted();
    }
}

} // namespace diorama
