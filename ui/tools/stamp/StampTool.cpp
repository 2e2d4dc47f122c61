#include "ui/tools/stamp/StampTool.h"

#include "core/authoring/Extent.h"
#include "core/base/Text.h"
#include "core/import/ImportPlacement.h"
#include "ui/tools/Drawing.h"
#include "ui/workspace/Landing.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>
#include <glm/gtc/quaternion.hpp>
#include <numbers>

namespace diorama {

StampTool::StampTool(Workspace& workspace, ImportedFile file)
    : m_workspace(workspace), m_file(std::move(file)),
      m_extent(withClearance(extentOf(m_file.scene, {m_file.root().key}))) {
    Node root = m_file.root();
    root.key = workspace.shared().freshKeys().next();
    m_ghost.nodes = QList{share(root)} + partsUnder(m_file, root.key, workspace.shared().freshKeys());
    for (const NodeRef& node : std::as_const(m_ghost.nodes)) {
        m_ghostKeys.insert(node->key);
    }
}

void StampTool::hover(const std::optional<Pointer>& pointer) {
    constexpr double pixelsToMoveOn = 4;
    m_pixel = pointer ? pointer->position : m_pixel;
    if (m_pressedAt && lengthOf(m_pixel - *m_pressedAt) > pixelsToMoveOn) {
        m_pressedAt.reset();
    }
    const auto place = pointer && !m_pressedAt ? std::optional(placeAt(*pointer)) : std::nullopt;
    if (std::exchange(m_shown, place) == place) {
        return;
    }
    if (!place) {
        m_workspace.previews().clear();
        return;
    }
    Node root = *m_ghost.nodes.first();
    root.transform = *place;
    m_ghost.nodes.first() = share(std::move(root));
    m_workspace.previews().show(m_ghost);
}

void StampTool::click(const Pointer& press, bool /*isDouble*/) {
    if (m_shown && takes(press)) {
        Node root = m_file.root();
        root.transform = *m_shown;
        m_pressedAt = m_pixel;
        hover({});
        m_workspace.submit(
            importing(m_workspace.draft().scene, {{&m_file, root}}, m_workspace.shared().freshKeys()));
    }
}

bool StampTool::takesKey(const QKeyEvent& event) const {
    return event.key() == Qt::Key_R;
}

void StampTool::pressKey(const QKeyEvent& event) {
    m_quarters = (m_quarters + (event.modifiers().testFlag(Qt::ShiftModifier) ? 3 : 1)) % 4;
    m_pressedAt.reset();
}

QString StampTool::hint() const {
    return Text::tr("Click: place %1 · R: turn 90° · Ctrl: snap · Esc: stop").arg(m_file.root().name);
}

Transform StampTool::placeAt(const Pointer& pointer) const {
    const glm::dquat turned = glm::angleAxis(m_quarters * std::numbers::pi / 2, glm::dvec3(0, 1, 0));
    const Bounds extent = m_extent.transformed(glm::mat4_cast(turned));
    Picker& picker = m_workspace.picker();
    const auto footing = picker.footingAt(pointer.position, m_ghostKeys);
    const Viewpoint& view = m_workspace.view().camera().viewpoint();
    glm::dvec3 spot = footing ? footing->point
                              : meetPlane(m_workspace.view().camera().rayThrough(pointer.position),
                                          view.target, view.forward())
                                    .value_or(view.target);
    if (footing && std::abs(footing->normal.y) < 0.5) {
        // Against a wall, and on the floor in front of it.
        const int across = longestAxis({footing->normal.x, 0, footing->normal.z});
        spot[across] += std::copysign(extent.size()[across] / 2, footing->normal[across]);
        const auto floor = picker.surfaceAlong({spot + footing->normal * 1e-3, {0, -1, 0}}, m_ghostKeys);
        spot.y = floor ? floor->point.y : std::min(spot.y, 0.0);
    }
    glm::dvec3 origin = spot - glm::dvec3(extent.center().x, extent.min.y, extent.center().z);

    // The origin is what snaps, since the parts of a kit are made to meet that way.
    const Settings& settings = m_workspace.view().settings();
    if (settings.snapsToSteps != pointer.modifiers.testFlag(Qt::ControlModifier)) {
        origin = snappedOnGround(origin, settings.moveStep);
    }
    return {.position = glm::round(origin * 1e4) / 1e4 + 0.0,
            .rotation = m_quarters == 2 ? glm::quat(0, 0, 1, 0) : glm::quat(turned)};
}

} // namespace diorama
