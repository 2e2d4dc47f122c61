#include "ui/workspace/Adding.h"

#include "core/base/Json.h"
#include "core/edit/Authoring.h"
#include "core/edit/Names.h"
#include "ui/workspace/Extent.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/StandardActions.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

constexpr double lampHeight = 2.5;
constexpr double eyeHeight = 1.6;

Transform arrivalOf(Workspace& workspace, Kind kind) {
    Transform transform;
    Bounds extent{glm::dvec3(0), glm::dvec3(0)};
    if (const Mesh* mesh = meshOf(kind)) {
        extent = withClearance(mesh->bounds);
    } else if (isLight(kind)) {
        extent.min.y = -lampHeight;
        const float pitch = kind == Kind::SpotLight ? -90 : (kind == Kind::DirectionalLight ? -50 : 0);
        transform.rotation = rotationFromDegrees({pitch, 0, 0});
    } else if (kind == Kind::Camera) {
        extent.min.y = -eyeHeight;
        const float heading = degreesOf(workspace.camera().viewpoint().orientation).y;
        transform.rotation = rotationFromDegrees({0, std::round(heading), 0});
    }
    transform.position = landingOffset(workspace, extent);
    return transform;
}

void addNode(Workspace& workspace, Kind kind) {
    const Scene& scene = workspace.draft().scene;
    workspace.submit(Add{{share({.key = workspace.shared().freshKeys().next(),
                                 .kind = kind,
                                 .name = Names(scene).claim(labelOf(kind)),
                                 .order = orderAtEnd(scene, noKey),
                                 .transform = arrivalOf(workspace, kind)})}});
}

} // namespace

glm::dvec3 snappedOnGround(glm::dvec3 point, double step) {
    // Adding zero turns -0 into 0.
    const glm::dvec3 crossing = glm::round(point / step) * step + 0.0;
    return {crossing.x, point.y, crossing.z};
}

glm::dvec3 landingOffset(Workspace& workspace, const Bounds& extent) {
    const ViewCamera& camera = workspace.camera();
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
    const double step = workspace.settings().snapsToSteps
                            ? workspace.settings().moveStep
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

void addAddingActions(Workspace& workspace) {
    for (Kind kind : addableKinds()) {
        const QString name = toQString(nameOf(kind));
        const int rank = isShape(kind) ? 10 : (isLight(kind) ? 20 : 30);
        workspace.actions().add({"add." + name,
                                 labelOf(kind),
                                 {Menu::Add, rank},
                                 "",
                                 name,
                                 repeatable(workspace, [&workspace, kind] { addNode(workspace, kind); })});
    }
}

} // namespace diorama
