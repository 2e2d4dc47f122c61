// Commands that move one's own camera, and those that tie it to a camera of the scene.
#include "core/authoring/Extent.h"
#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/CameraFit.h"
#include "ui/workspace/CameraFrame.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

#include <array>

namespace diorama {
namespace {

void frameAll(Workspace& workspace) {
    const Scene& scene = workspace.previews().scene();
    ViewCamera& camera = workspace.view().camera();
    if (!workspace.view().isolation().isEmpty()) {
        camera.frame(extentOf(scene, workspace.view().isolation().values()));
    } else if (const Bounds markers = extentOfMarkers(scene);
               markers.isEmpty() && visibleExtent(scene).isEmpty()) {
        camera.setViewpoint({});
    } else {
        camera.setViewpoint(
            framingVisible(scene, camera.viewpoint(), camera.aspect(), workspace.assets(), markers));
    }
}

void frameSelection(Workspace& workspace) {
    const Bounds extent = extentOf(workspace.previews().scene(), workspace.selection().keys());
    extent.isEmpty() ? frameAll(workspace) : workspace.view().camera().frame(extent);
}

void toggleIsolation(Workspace& workspace) {
    const QList<Key> keys = workspace.view().isolation().isEmpty() ? selectedTops(workspace) : QList<Key>();
    workspace.view().setIsolation({keys.begin(), keys.end()});
}

const Node* activeCamera(const Workspace& workspace) {
    const Node* node = workspace.shown().find(workspace.selection().active());
    return node && node->kind == Kind::Camera ? node : nullptr;
}

void lookThrough(Workspace& workspace, const Node& camera, double distance) {
    ViewCamera& view = workspace.view().camera();
    view.setViewpoint(framedThrough(workspace.shown(), camera, view, distance), camera.key);
}

/// To what the camera looks at. Once one moves on from there, speeds and the near plane follow this distance,
/// and that of the view before may be that of a whole landscape.
double distanceSeenBy(Workspace& workspace, const Node& camera) {
    const Viewpoint seen = Viewpoint::through(workspace.shown(), camera);
    const std::optional<NodeHit> hit = workspace.picker().surfaceAlong({seen.eye(), seen.forward()});
    return hit ? std::max(hit->distance, seen.nearClip()) : seen.distance;
}

/// Through the selected camera or else the first, and the next time back to `before`.
void toggleSceneCamera(Workspace& workspace, Viewpoint& before) {
    if (workspace.view().camera().sceneCamera() != noKey) {
        workspace.view().camera().setViewpoint(before);
        return;
    }
    const Node* camera = activeCamera(workspace);
    walk(workspace.shown(), noKey, [&](const Node& node, const glm::dmat4&) {
        camera = !camera && node.kind == Kind::Camera ? &node : camera;
        return !camera;
    });
    if (!camera) {
        workspace.notices().post({Text::tr("The scene has no camera. “Set Camera from View” adds one.")});
        return;
    }
    before = workspace.view().camera().viewpoint();
    lookThrough(workspace, *camera, distanceSeenBy(workspace, *camera));
}

/// Moves the selected camera, or adds one.
void setCameraFromView(Workspace& workspace) {
    const Scene& scene = workspace.shown();
    const Viewpoint view = workspace.view().camera().viewpoint();
    const glm::dmat4 world = glm::inverse(view.viewMatrix());
    // The camera's frame is the largest that fits into the view, which therefore stays as it is.
    const Node* selected = activeCamera(workspace);
    const double narrowing = 1 / wideningFor(selected ? *selected : Node{.kind = Kind::Camera},
                                             workspace.view().camera().aspect());
    const auto fieldOfView = float(widened(view.fieldOfView, narrowing));
    const auto height = float(view.isOrthographic ? 2 * view.halfHeight() * narrowing : 0);
    if (const Node* camera = selected) {
        const Transform local =
            decompose(glm::inverse(worldMatrix(scene, camera->parent)) * world, camera->transform).transform;
        workspace.submit(Batch{{Place{{{camera->key, local.position, local.rotation, {}}}},
                                Set{{camera->key}, Field::FieldOfView, fieldOfView},
                                Set{{camera->key}, Field::ViewHeight, height}},
                               Verb::Place});
    } else {
        const Node added{.key = workspace.shared().freshKeys().next(),
                         .kind = Kind::Camera,
                         .name = Names(scene).claim(labelOf(Kind::Camera)),
                         .order = orderAtEnd(scene, noKey),
                         .transform = decompose(world).transform};
        workspace.submit(
            Add{{share(added.with(Field::FieldOfView, fieldOfView).with(Field::ViewHeight, height))}});
    }
    if (const Node* camera = activeCamera(workspace)) {
        lookThrough(workspace, *camera, view.distance);
    }
}

void addStraightViews(Workspace& workspace) {
    struct Side {
        const char* id;
        QString text;
        const char* shortcut;
        glm::dvec3 side;
    };
    const std::array<Side, 6> sides{{{"view.front", Text::tr("Front View"), "1", {0, 0, 1}},
                                     {"view.back", Text::tr("Back View"), "Ctrl+1", {0, 0, -1}},
                                     {"view.right", Text::tr("Right View"), "3", {1, 0, 0}},
                                     {"view.left", Text::tr("Left View"), "Ctrl+3", {-1, 0, 0}},
                                     {"view.top", Text::tr("Top View"), "7", {0, 1, 0}},
                                     {"view.bottom", Text::tr("Bottom View"), "Ctrl+7", {0, -1, 0}}}};
    for (const Side& entry : sides) {
        workspace.actions().add(
            {entry.id,
             entry.text,
             {Menu::View, 20, Text::tr("Straight Views")},
             entry.shortcut,
             "",
             [&workspace, side = entry.side] { workspace.view().camera().lookFrom(side); }});
    }
}

/// The window lists the scene's types after these.
void addHidingActions(Workspace& workspace) {
    ViewState& view = workspace.view();
    const MenuGroup group{Menu::View, 52, Text::tr("Hide by Type")};
    workspace.actions().add({"view.showAllTypes", Text::tr("Show All Types"), group, "", "",
                             [&view] { view.setHidden({}); },
                             [&view] { return view.hidden() != HiddenNodes(); }});
    const auto addToggle = [&](const char* id, const QString& text, bool HiddenNodes::*isHidden) {
        const auto toggle = [&view, isHidden] {
            HiddenNodes hidden = view.hidden();
            hidden.*isHidden = !(hidden.*isHidden);
            view.setHidden(hidden);
        };
        workspace.actions().add(
            {id, text, group, "", "", toggle, {}, [&view, isHidden] { return view.hidden().*isHidden; }});
    };
    addToggle("view.hideMarkers", Text::tr("Markers"), &HiddenNodes::markers);
    addToggle("view.hideVolumes", Text::tr("Volumes"), &HiddenNodes::volumes);
}

} // namespace

void addViewActions(Workspace& workspace) {
    Actions& actions = workspace.actions();
    ViewCamera& camera = workspace.view().camera();
    const MenuGroup framing{Menu::View, 10};
    const MenuGroup lens{Menu::View, 30};
    actions.add({"view.frameSelection", Text::tr("Frame Selection"), framing, "F; .", "frame",
                 [&] { frameSelection(workspace); }});
    actions.add({"view.frameAll", Text::tr("Frame Everything"), framing, "Shift+F", "",
                 [&] { frameAll(workspace); }});
    actions.add({"view.isolate", Text::tr("Isolate Selection"), framing, "I; /", "isolate",
                 [&] { toggleIsolation(workspace); },
                 [&] { return !workspace.view().isolation().isEmpty() || !workspace.selection().isEmpty(); },
                 [&] { return !workspace.view().isolation().isEmpty(); }});
    addStraightViews(workspace);
    addHidingActions(workspace);
    actions.add({"view.orthographic",
                 Text::tr("Orthographic"),
                 lens,
                 "5",
                 "orthographic",
                 [&] { camera.setOrthographic(!camera.viewpoint().isOrthographic); },
                 {},
                 [&] { return camera.viewpoint().isOrthographic; }});
    const auto before = std::make_shared<Viewpoint>();
    actions.add({"view.throughCamera",
                 Text::tr("Look Through Camera"),
                 lens,
                 "0",
                 "camera",
                 [&workspace, before] { toggleSceneCamera(workspace, *before); },
                 {},
                 [&] { return camera.sceneCamera() != noKey; }});
    actions.add(
        {"view.cameraFromView", Text::tr("Set Camera from View"), lens, "Ctrl+Alt+0", "", [&, before] {
             *before = camera.sceneCamera() == noKey ? camera.viewpoint() : *before;
             setCameraFromView(workspace);
         }});
}

} // namespace diorama
