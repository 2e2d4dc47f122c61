#include "ui/tools/transform/Handle.h"

#include "core/authoring/Moving.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

std::optional<GizmoFrame> gizmoFrameOf(const Workspace& workspace, GizmoMode mode, bool isLocal) {
    const Scene& scene = workspace.previews().scene();
    QList<Key> keys = movableSelection(workspace);
    keys.removeIf([&](Key key) { return !scene.contains(key); });
    if (keys.isEmpty()) {
        return {};
    }
    GizmoFrame frame{centreOf(scene, keys)};
    if (isLocal || (mode == GizmoMode::Scale && keys.size() == 1)) {
        frame.axes = axesOf(scene, keys.last());
    }
    return std::isfinite(glm::length(frame.origin)) ? std::optional(frame) : std::nullopt;
}

std::optional<ScreenFrame> ScreenFrame::at(const ViewCamera& camera, glm::dvec3 point) {
    const auto centre = camera.project(point);
    if (!centre) {
        return {};
    }
    const Viewpoint& view = camera.viewpoint();
    ScreenFrame frame{*centre, view.isOrthographic ? -view.forward() : glm::normalize(view.eye() - point)};
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 beside = point + unitAlong(axis) * camera.metresPerPixel(point);
        const QPointF step = camera.project(beside).value_or(*centre) - *centre;
        frame.projection[axis] = {step.x(), step.y(), 0};
    }
    return frame;
}

QPointF ScreenFrame::along(glm::dvec3 direction) const {
    const glm::dvec3 seen = projection * direction;
    return {seen.x, seen.y};
}

} // namespace diorama
