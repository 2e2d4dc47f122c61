#include "ui/workspace/Landing.h"

#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

glm::dvec3 snappedOnGround(glm::dvec3 point, double step) {
    // Adding zero turns -0 into 0.
    const glm::dvec3 crossing = glm::round(point / step) * step + 0.0;
    return {crossing.x, point.y, crossing.z};
}

glm::dvec3 landingOffset(Workspace& workspace, const Bounds& extent) {
    const ViewCamera& camera = workspace.view().camera();
    const Viewpoint& view = camera.viewpoint();
    Picker& picker = workspace.picker();
    const auto footing = picker.footingAt(QRectF({}, camera.size()).center());
    glm::dvec3 spot = footing ? footing->point : view.target;
    if (footing && spot.y == 0 && glm::distance(spot, view.target) < view.distance / 5 &&
        !picker.surfaceAlong({view.target, {0, -1, 0}})) {
        // The target hovers just above bare ground, as in a new scene.
        spot = view.target * glm::dvec3(1, 0, 1);
    }
    const bool isWall = footing && footing->normal.y < 0.9;
    if (isWall) {
        spot += footing->normal * glm::dvec3(1, 0, 1) * (extent.size() / 2.0 + 0.25);
    }
    // Round numbers, as fine as the view is close.
    const double step = workspace.view().settings().snapsToSteps
                            ? workspace.view().settings().moveStep
                            : std::pow(10, std::floor(std::log10(view.distance / 50)));
    glm::dvec3 offset = glm::round((spot - extent.center()) / step) * step + 0.0;
    if (isWall || !footing) {
        const auto floor = picker.surfaceAlong({spot, {0, -1, 0}});
        const double level = floor ? floor->point.y : 0;
        const bool isFloorInView = std::abs(spot.y - level) < view.halfHeight();
        spot.y = isFloorInView ? level : spot.y;
    }
    offset.y = std::round((spot.y - extent.min.y) * 1e6) / 1e6;
    return offset;
}

} // namespace diorama
