#include "ui/workspace/LampLanding.h"

#include "core/authoring/Extent.h"
#include "ui/workspace/Landing.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <array>

namespace diorama {
namespace {

/// All in metres. A lamp keeps this far from walls and ceilings, which it would otherwise only graze.
constexpr double lampGap = 0.3;
constexpr double offSurface = 1e-3;
/// Walls are looked for above most furniture, and no further off than this.
constexpr double wallProbeHeight = 1;
constexpr double wallProbeReach = 20;
constexpr double pastWall = 0.5;

constexpr std::array<glm::dvec3, 4> compassPoints{{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};

/// The scene has no rooms, only surfaces. This is what rays from a point find, whatever is cut away.
struct Surroundings {
    glm::dvec3 point;
    double floor = 0;
    /// The ceiling, or the top of the walls.
    double top = std::numeric_limits<double>::infinity();
    bool isInRoom = false;
    bool isInSolid = false;
};

Surroundings surroundingsOf(Workspace& workspace, glm::dvec3 point) {
    Picker& picker = workspace.picker();
    Surroundings around{point, std::min(point.y, 0.0)};
    if (const auto floor = picker.surfaceBeyondCut({point, {0, -1, 0}})) {
        around.floor = floor->point.y;
    }
    if (const auto ceiling = picker.surfaceBeyondCut({point, {0, 1, 0}})) {
        around.top = ceiling->point.y;
    }
    const glm::dvec3 probe(point.x, std::min(around.floor + wallProbeHeight, (around.floor + around.top) / 2),
                           point.z);
    QList<Key> walls;
    int insides = 0;
    for (glm::dvec3 direction : compassPoints) {
        if (const auto hit = picker.surfaceBeyondCut({probe, direction});
            hit && hit->distance < wallProbeReach) {
            walls.append(hit->key);
            insides += hit->isBack ? 1 : 0;
        }
    }
    // One of the four may leave by a door, or run along a wall into the next.
    around.isInSolid = insides >= 3;
    if (walls.size() >= 3 && !around.isInSolid) {
        around.top = std::min(around.top, extentOf(workspace.previews().scene(), walls).max.y);
        around.isInRoom = point.y < around.top + lampGap;
    }
    return around;
}

/// The room beside a wall whose top was hit, or whose inside through the cut-away.
std::optional<Surroundings> roomBeside(Workspace& workspace, const Surroundings& wall) {
    for (glm::dvec3 direction : compassPoints) {
        const Surroundings beside = surroundingsOf(workspace, wall.point + direction * pastWall);
        if (beside.isInRoom && (wall.isInSolid || beside.floor < wall.floor - wallProbeHeight)) {
            return beside;
        }
    }
    return {};
}

/// The room that the eye is in, or else the one that the view turns about.
std::optional<Surroundings> roomOfView(Workspace& workspace) {
    const Viewpoint& view = workspace.view().camera().viewpoint();
    if (!view.isOrthographic && !workspace.view().isAboveCut(view.eye().y)) {
        if (const Surroundings eye = surroundingsOf(workspace, view.eye()); eye.isInRoom) {
            const glm::dvec3 ahead = view.eye() + view.forward() * glm::dvec3(1, 0, 1);
            const Surroundings seen = surroundingsOf(workspace, ahead);
            return seen.isInRoom ? seen : eye;
        }
    }
    const Surroundings target = surroundingsOf(workspace, view.target);
    return target.isInRoom ? std::optional(target) : std::nullopt;
}

/// To round numbers along the ground, except where that would take it into a wall.
glm::dvec3 roundedInRoom(Workspace& workspace, glm::dvec3 spot) {
    const glm::dvec3 wanted = snappedOnGround(spot, landingStep(workspace));
    for (int axis : {0, 2}) {
        const double shift = wanted[axis] - spot[axis];
        glm::dvec3 direction(0);
        direction[axis] = std::copysign(1.0, shift);
        const auto wall = workspace.picker().surfaceBeyondCut({spot, direction});
        spot[axis] = wall && wall->distance < std::abs(shift) + lampGap / 2 ? spot[axis] : wanted[axis];
    }
    return glm::round(spot * 1e6) / 1e6 + 0.0;
}

} // namespace

glm::dvec3 hangingSpot(Workspace& workspace, double height, std::optional<QPointF> pixel) {
    if (const auto origin = pixel ? std::nullopt : landingInPrefab(workspace)) {
        return *origin + glm::dvec3(0, height, 0);
    }
    const std::optional<SurfaceHit> hit = landingSurface(workspace, pixel);
    const bool isOnFloor = hit && hit->normal.y > 0.5;
    const bool isOnWall = hit && !hit->isBack && std::abs(hit->normal.y) <= 0.5;
    glm::dvec3 point =
        pixel ? workspace.picker().pointAt(*pixel) : workspace.view().camera().viewpoint().target;
    point = hit ? hit->point + hit->normal * (isOnWall ? lampGap : offSurface) : point;
    if (isOnFloor) {
        point = hit->point + glm::dvec3(0, offSurface, 0);
    }
    Surroundings around = surroundingsOf(workspace, point);
    std::optional<Surroundings> room = around.isInRoom ? std::optional(around) : std::nullopt;
    room = room || isOnWall ? room : roomBeside(workspace, around);
    room = room || pixel ? room : roomOfView(workspace);
    around = room.value_or(around);

    const bool staysAtPointer = pixel && (isOnWall || !hit);
    const bool isAloft = around.point == point && !isOnFloor;
    double level = around.floor + height;
    level = staysAtPointer ? point.y : (isAloft ? std::max(level, point.y) : level);
    // Above the cut-away it could be neither seen nor picked.
    double top = around.top;
    if (const std::optional<double> cut = workspace.view().cutHeight();
        cut && *cut > around.floor + lampGap) {
        top = std::min(top, *cut);
    }
    level = std::min(level, std::max(top - lampGap, (around.floor + top) / 2));
    return roundedInRoom(workspace,
                         glm::round(glm::dvec3(around.point.x, level, around.point.z) * 1e3) / 1e3);
}

} // namespace diorama
