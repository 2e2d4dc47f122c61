#include "ui/tools/navigate/CameraSteering.h"

#include "core/authoring/Moving.h"
#include "ui/workspace/CameraFrame.h"
#include "ui/workspace/Locks.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QAction>
#include <glm/gtc/quaternion.hpp>

namespace diorama {
namespace {

constexpr std::chrono::milliseconds wheelPause{500};

} // namespace

CameraSteering::CameraSteering(Workspace& workspace) : m_workspace(workspace) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(wheelPause);
    m_pause.callOnTimeout(this, &CameraSteering::finish);
    connect(&m_standIn, &ViewCamera::changed, this, &CameraSteering::preview);
    connect(&workspace.view().camera(), &ViewCamera::changed, this, [this] {
        if (m_workspace.view().camera().sceneCamera() != m_key) {
            stop();
        }
    });
    connect(&workspace, &Workspace::modelSwapped, this, &CameraSteering::stop);
    connect(&workspace.people(), &People::readOnlyChanged, this, &CameraSteering::stop);
    // Undo, for one, must find the wheel's move in the history.
    connect(&workspace.actions(), &Actions::aboutToRun, this, &CameraSteering::finish);
    workspace.actions().add({.id = "view.steerCamera",
                             .text = tr("Steer Camera"),
                             .group = {Menu::View, 30},
                             .shortcuts = "Ctrl+0",
                             .run = [this] { isOn() ? stop() : start(); },
                             .isChecked = [this] { return isOn(); }});
}

void CameraSteering::start() {
    const ViewCamera& view = m_workspace.view().camera();
    if (view.sceneCamera() == noKey) {
        m_workspace.actions().find("view.throughCamera")->trigger();
    }
    const Key key = view.sceneCamera();
    if (key == noKey || !m_workspace.people().allowsEditing()) {
        return;
    }
    if (const QString lock = checkLocks(m_workspace.shown(), Place{{{key, glm::vec3(0)}}}).notice;
        !lock.isEmpty()) {
        m_workspace.notices().post({lock});
        return;
    }
    m_key = key;
    emit toggled();
}

void CameraSteering::stop() {
    if (std::exchange(m_key, noKey) != noKey) {
        cancel();
        m_workspace.actions().refresh();
        emit toggled();
    }
}

ViewCamera& CameraSteering::camera() {
    ViewCamera& view = m_workspace.view().camera();
    if (!isOn()) {
        return view;
    }
    m_pause.stop();
    if (!m_from) {
        m_standIn.setSize(view.size());
        m_standIn.setViewpoint(view.viewpoint());
        m_from = view.viewpoint();
    }
    return m_standIn;
}

void CameraSteering::finish() {
    if (!m_from) {
        return;
    }
    const bool isZoomed = m_from->isOrthographic && m_from->distance != m_standIn.viewpoint().distance;
    const bool isKept = (isZoomed || !motion().isNone()) && !m_workspace.submit(edit()).isNull();
    m_from.reset();
    m_pause.stop();
    m_workspace.previews().clear();
    emit m_workspace.people().dropped(isKept);
    // The distance to what is orbited, which also sets the speed of flight, is no part of the node.
    const Scene& scene = m_workspace.previews().scene();
    if (const Node* node = scene.find(m_key)) {
        ViewCamera& view = m_workspace.view().camera();
        view.setViewpoint(framedThrough(scene, *node, view, m_standIn.viewpoint().distance), m_key);
    }
}

void CameraSteering::finishSoon() {
    if (m_from) {
        m_pause.start();
    }
}

void CameraSteering::cancel() {
    m_pause.stop();
    if (std::exchange(m_from, std::nullopt)) {
        m_workspace.previews().clear();
        emit m_workspace.people().dropped(false);
    }
}

void CameraSteering::preview() {
    if (m_from) {
        emit m_workspace.people().dragged({m_key}, false, motion());
        m_workspace.previews().show(edit());
    }
}

Motion CameraSteering::motion() const {
    const Viewpoint& to = m_standIn.viewpoint();
    // Zooming an orthographic camera changes its height, and takes it no nearer.
    const glm::dvec3 eye = to.isOrthographic ? to.target - to.forward() * m_from->distance : to.eye();
    Motion motion;
    if (glm::distance(eye, m_from->eye()) > 1e-9 * to.distance) {
        motion.offset = eye - m_from->eye();
    }
    glm::dquat turn = to.orientation * glm::inverse(m_from->orientation);
    turn = turn.w < 0 ? -turn : turn;
    const glm::dvec3 axis(turn.x, turn.y, turn.z);
    if (const double sine = glm::length(axis); sine > 1e-7) {
        motion.turnAxis = axis / sine;
        motion.degrees = 2 * glm::degrees(std::atan2(sine, turn.w));
    }
    return motion;
}

Edit CameraSteering::edit() const {
    const Scene& scene = m_workspace.shown();
    const Place place = placing(scene, {m_key}, motion());
    const Node* node = scene.find(m_key);
    const double zoom = m_standIn.viewpoint().distance / m_from->distance;
    if (!node || !m_from->isOrthographic || zoom == 1) {
        return place;
    }
    const float height =
        std::min(float(node->get<float>(Field::ViewHeight) * zoom), infoOf(Field::ViewHeight).maximum);
    return Batch{{place, Set{{m_key}, Field::ViewHeight, height}}, Verb::Place};
}

} // namespace diorama
