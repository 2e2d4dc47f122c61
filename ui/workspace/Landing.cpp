#include "ui/workspace/Landing.h"

#include "core/authoring/Extent.h"
#include "core/evaluate/WorldTransform.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

glm::dvec3 offsetToPixel(Workspace& workspace, const Bounds& extent, QPointF pixel) {
    Picker& picker = workspace.picker();
    const SurfaceHit hit = picker.footingAt(pixel).value_or(SurfaceHit{.point = picker.pointAt(pixel)});
    // On a slope it stands upright.
    const glm::dvec3 away = hit.normal.y > 0.5 ? glm::dvec3(0, 1, 0) : hit.normal;
    const glm::dvec3 half = extent.size() / 2.0;
    glm::dvec3 offset = hit.point + away * glm::dot(glm::abs(away), half) - extent.center();
    const double step = landingStep(workspace);
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(away[axis]) < 1e-4) {
            const double base = axis == 1 ? extent.min.y : 0;
            offset[axis] = std::round((offset[axis] + base) / step) * step - base;
        }
    }
    if (std::abs(away.y) <= 0.5) {
        // At the foot of a wall it would be half in the floor.
        const auto floor = picker.surfaceAlong({hit.point + away * 1e-3, {0, -1, 0}});
        if (floor || hit.point.y >= 0) {
            offset.y = std::max(offset.y, (floor ? floor->point.y : 0) - extent.min.y);
        }
    }
    return glm::round(offset * 1e5) / 1e5 + 0.0;
}

} // namespace

glm::dvec3 snappedOnGround(glm::dvec3 point, double step) {
    // Adding zero turns -0 into 0.
    const glm::dvec3 crossing = glm::round(point / step) * step + 0.0;
    return {crossing.x, point.y, crossing.z};
}

std::optional<SurfaceHit> landingSurface(Workspace& workspace, std::optional<QPointF> pixel) {
    const ViewCamera& camera = workspace.view().camera();
    const Viewpoint& view = camera.viewpoint();
    Picker& picker = workspace.picker();
    auto footing = picker.footingAt(pixel.value_or(QRectF({}, camera.size()).center()));
    if (!pixel && footing && footing->point.y == 0 &&
        glm::distance(footing->point, view.target) < view.distance / 5 &&
        !picker.surfaceAlong({view.target, {0, -1, 0}})) {
        // The target hovers just above bare ground, as in a new scene.
        footing->point = view.target * glm::dvec3(1, 0, 1);
    }
    return footing;
}

std::optional<glm::dvec3> landingInPrefab(Workspace& workspace) {
    const QList<Key>& opened = workspace.previews().opened();
    if (opened.isEmpty()) {
        return {};
    }
    const ViewCamera& camera = workspace.view().camera();
    const auto footing = workspace.picker().footingAt(QRectF({}, camera.size()).center());
    const glm::dvec3 spot = footing ? footing->point : camera.viewpoint().target;
    const Bounds prefab = extentOf(workspace.shown(), {opened.last()});
    if (glm::distance(glm::clamp(spot, prefab.min, prefab.max), spot) <= 0.01) {
        return {};
    }
    return glm::dvec3(worldMatrix(workspace.shown(), opened.last())[3]);
}

double landingStep(const Workspace& workspace) {
    const ViewState& view = workspace.view();
    return view.settings().snapsToSteps
               ? view.settings().moveStep
               : std::pow(10, std::floor(std::log10(view.camera().viewpoint().distance / 50)));
}

glm::dvec3 landingOffset(Workspace& workspace, const Bounds& extent, std::optional<QPointF> pixel) {
    if (pixel) {
        return offsetToPixel(workspace, extent, *pixel);
    }
    if (const auto origin = landingInPrefab(workspace)) {
        return *origin - glm::dvec3(extent.center().x, extent.min.y, extent.center().z);
    }
    const Viewpoint& view = workspace.view().camera().viewpoint();
    Picker& picker = workspace.picker();
    const auto footing = landingSurface(workspace, {});
    glm::dvec3 spot = footing ? footing->point : view.target;
    const bool isWall = footing && footing->normal.y < 0.9;
    if (isWall) {
        spot += footing->normal * glm::dvec3(1, 0, 1) * (extent.size() / 2.0 + 0.25);
    }
    const double step = landingStep(workspace);
    glm::dvec3 offset = glm::round((spot - extent.center()) / step) * step + 0.0;
    if (isWall || !footing) {
        // From a little lower, or a ceiling would find itself.
        const bool isCeiling = footing && footing->normal.y < -0.5;
        const auto floor = picker.surfaceAlong({spot - glm::dvec3(0, isCeiling ? 1e-3 : 0, 0), {0, -1, 0}});
        const double level = floor ? floor->point.y : 0;
        const bool isFloorInView = std::abs(spot.y - level) < view.halfHeight();
        spot.y = isFloorInView ? level : spot.y;
    }
    offset.y = std::round((spot.y - extent.min.y) * 1e6) / 1e6;
    return offset;
}

} // namespace diorama
