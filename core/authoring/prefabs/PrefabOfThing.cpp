#include "core/authoring/prefabs/PrefabOfThing.h"

#include "core/authoring/Adoption.h"
#include "core/authoring/Authored.h"
#include "core/authoring/Clone.h"
#include "core/evaluate/WorldTransform.h"

namespace diorama {

std::optional<Edit> settingPrefabOf(const Evaluator& draft, const QList<Key>& users, Field field, Key thing,
                                    const MeshLookup& meshes, KeySource& freshKeys) {
    const Scene& shown = draft.shown();
    const Node* node = shown.find(thing);
    if (node && (node->kind == Kind::Prefab || node->kind == Kind::Instance)) {
        return Set{users, field, node->kind == Kind::Prefab ? thing : node->get<Key>(Field::Prefab)};
    }
    if (objectsAmong(shown, {thing}).isEmpty() || isLand(node->kind) ||
        roleOf(node->kind) == KindRole::Marker) {
        return std::nullopt;
    }
    const Node prefab{freshKeys.next(), Kind::Prefab,
                      freeResourceName(shown, Kind::Prefab, displayName(*node))};
    // It stands on the prefab's origin, the way that it is turned and scaled now.
    const Bounds extent = extentOf(shown, {thing}, meshes);
    const glm::dvec3 foot(extent.center().x, extent.min.y, extent.center().z);
    const QList<NodeRef> copies =
        cloneNodes(shown, {thing}, &freshKeys, [&](Node& copy, const Node& original) {
            glm::dmat4 world = worldMatrix(shown, original.key);
            world[3] -= glm::dvec4(foot, 0);
            copy.transform = decompose(world, original.transform).transform;
            copy.parent = prefab.key;
            copy.set(Field::OnGround, false);
        });
    return Batch{{Set{users, field, prefab.key}, AddResources{QList{share(prefab)} + copies}}};
}

} // namespace diorama
