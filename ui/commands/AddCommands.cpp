// The Add menu: one action for each kind that is added as it is.
#include "core/authoring/Extent.h"
#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/base/Json.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/Landing.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

constexpr double lampHeight = 2.5;
constexpr double eyeHeight = 1.6;

Transform initialTransform(Workspace& workspace, Kind kind) {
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
        const float heading = degreesOf(workspace.view().camera().viewpoint().orientation).y;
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
                                 .transform = initialTransform(workspace, kind)})}});
}

} // namespace

void addAddActions(Workspace& workspace) {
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
