// The Add menu: one action for each kind that is added as it is.
#include "ui/commands/AddCommands.h"

#include "core/authoring/Extent.h"
#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/types/Types.h"
#include "core/base/Json.h"
#include "ui/commands/SceneActions.h"

#include "ui/workspace/LampLanding.h"
#include "ui/workspace/Landing.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

Transform initialTransform(Workspace& workspace, Kind kind, std::optional<QPointF> pixel) {
    const InitialPose& pose = traitsOf(kind).initialPose;
    const Mesh* mesh = meshOf(kind);
    const Bounds extent = mesh ? withClearance(mesh->bounds) : Bounds{glm::dvec3(0), glm::dvec3(0)};
    const float viewHeading = degreesOf(workspace.view().camera().viewpoint().orientation).y;
    Transform transform;
    transform.rotation =
        rotationFromDegrees({pose.pitch, pose.followsHeading ? std::round(viewHeading) : 0, 0});
    transform.position = pose.height > 0 ? hangingSpot(workspace, pose.height, pixel)
                                         : landingOffset(workspace, extent, pixel);
    return transform;
}

} // namespace

QString addActionId(Kind kind) {
    return "add." + toQString(traitsOf(kind).name);
}

void addNode(Workspace& workspace, Kind kind, std::optional<QPointF> pixel, Key type) {
    const Scene& scene = workspace.shown();
    const Key key = workspace.shared().freshKeys().next();
    const Node* found = scene.find(type, Kind::Type);
    Node node = found ? newTypedNode(scene, kind, *found, key)
                      : Node{key, kind, Names(scene).claim(labelOf(kind)), noKey, orderAtEnd(scene, noKey)};
    node.transform = initialTransform(workspace, kind, pixel);
    workspace.submit(Add{{share(node)}});
    workspace.actions().setLastAction([&workspace, kind, type] { addNode(workspace, kind, {}, type); });
}

void addAddActions(Workspace& workspace) {
    for (Kind kind : addableKinds()) {
        const KindTraits& traits = traitsOf(kind);
        workspace.actions().add({addActionId(kind),
                                 labelOf(kind),
                                 {Menu::Add, 10 * int(traits.addSection)},
                                 "",
                                 traits.icon,
                                 [&workspace, kind] { addNode(workspace, kind); }});
    }
}

} // namespace diorama
