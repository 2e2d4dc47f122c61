// Finds what was once duplicated from an object, for `linkingCopies`.
#pragma once

#include "core/scene/Scene.h"

#include <tuple>

namespace diorama {

/// What no override can change.
inline auto fixedValuesOf(const Node& node) {
    return std::tuple(node.kind, node.get<MeshRef>(Field::Mesh).name, node.get<Key>(Field::Prefab));
}

/// The copies among all that lies under `within`, but for parts of instances and what is locked.
///
/// A copy of a group or an instance is a group that has more than half of its nodes in common with it: of the
/// same kind and mesh, and at the same place and scale. A copy of any other node has its kind and its mesh.
/// Most boxes have nothing to do with each other, so with no mesh it must also have its scale and, but for
/// the number, its name.
QList<Key> copiesOf(const Scene& shown, Key original, Key within = noKey);

} // namespace diorama
