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

Transform initialTransform(Workspace& workspace, Kind kind) {
    const InitialPose& pose = traitsOf(kind).initialPose;
    const Mesh* mesh = meshOf(kind);
    const Bounds extent = mesh ? withClearance(mesh->bounds) : Bounds{{0, -pose.height, 0}, glm::dvec3(0)};
    const float viewHeading = degreesOf(workspace.view().camera().viewpoint().orientation).y;
    Transform transform;
    transform.rotation =
        rotationFromDegrees({pose.pitch, pose.followsHeading ? std::round(viewHeading) : 0, 0});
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
        const KindTraits& traits = traitsOf(kind);
        workspace.actions().add({"add." + toQString(traits.name),
                                 labelOf(kind),
                                 {Menu::Add, 10 * int(traits.addSection)},
                                 "",
                                 traits.icon,
                                 repeatable(workspace, [&workspace, kind] { addNode(workspace, kind); })});
    }
}

} // namespace diorama
