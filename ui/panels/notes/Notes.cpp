#include "ui/panels/notes/Notes.h"

#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/Replying.h"
#include "core/edit/WallClock.h"
#include "core/evaluate/WorldTransform.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/Owners.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <glm/gtc/quaternion.hpp>

namespace diorama {

NoteSpot spotForNote(Workspace& workspace, const std::optional<QPointF>& pointer) {
    const Node* active = workspace.shown().find(workspace.selection().active());
    if (!pointer && active && active->kind != Kind::Note && active->kind != Kind::Environment) {
        const Bounds extent = extentOf(workspace, {active->key});
        return {{extent.center().x, extent.max.y, extent.center().z}, active->key};
    }
    const QPointF pixel = pointer.value_or(QRectF({}, workspace.view().camera().size()).center());
    const auto hit = workspace.picker().surfaceAlong(workspace.view().camera().rayThrough(pixel));
    return hit ? NoteSpot{hit->point, hit->key} : NoteSpot{workspace.picker().pointAt(pixel)};
}

bool writeNote(Workspace& workspace, const NoteSpot& spot, const QString& text) {
    const Scene& scene = workspace.shown();
    // The node may have been deleted meanwhile, and within a flattened one there is no such place.
    const glm::dmat4 world = worldMatrix(scene, spot.node);
    const bool isPinned = scene.contains(spot.node) && std::isnormal(glm::determinant(world));
    const Key parent = isPinned ? spot.node : noKey;
    Node note{.key = workspace.shared().freshKeys().next(),
              .kind = Kind::Note,
              .name = Names(scene).claim(labelOf(Kind::Note)),
              .parent = parent,
              .order = orderAtEnd(scene, parent),
              .transform = {isPinned ? glm::vec3(glm::inverse(world) * glm::dvec4(spot.place, 1))
                                     : glm::vec3(spot.place)}};
    const Viewpoint& view = workspace.view().camera().viewpoint();
    const auto withinRange = [](Field field, double number) {
        return std::clamp(float(number), infoOf(field).minimum, infoOf(field).maximum);
    };
    note.set(Field::Text, text.left(maxTextLength));

    note.set(Field::ViewOffset, glm::vec3(view.target - spot.place));
    note.set(Field::ViewRotation, glm::quat(view.orientation));
    note.set(Field::ViewDistance, withinRange(Field::ViewDistance, view.distance));
    note.set(Field::ViewAngle, withinRange(Field::ViewAngle, view.fieldOfView));
    note.set(Field::ViewOrthographic, view.isOrthographic);
    return !workspace.submit(Add{{share(signedNote(note, workspace.shared().me(), presentWallTime()))}})
                .isNull();
}

Viewpoint viewOfNote(const Scene& scene, const Node& note, const Viewpoint& present) {
    const glm::dvec3 place(worldMatrix(scene, note.key)[3]);
    if (!std::isfinite(glm::length(place))) {
        return present;
    }
    if (note.get<float>(Field::ViewDistance) == 0) {
        return {place, present.orientation, present.distance, present.fieldOfView, present.isOrthographic};
    }
    return {.target = place + glm::dvec3(note.get<glm::vec3>(Field::ViewOffset)),
            .orientation = glm::normalize(glm::dquat(note.get<glm::quat>(Field::ViewRotation))),
            .distance = note.get<float>(Field::ViewDistance),
            .fieldOfView = note.get<float>(Field::ViewAngle),
            .isOrthographic = note.get<bool>(Field::ViewOrthographic)};
}

bool mayDelete(const Workspace& workspace, const NoteMessage& message) {
    return ownsRoom(workspace) || mayReword(message, workspace.shared().me()) ||
           (!workspace.model().rules && message.id.isEmpty());
}

} // namespace diorama
