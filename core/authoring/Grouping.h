// Puts nodes into a new group, and takes them out again. Nothing moves in the world, or collides differently.
#pragma once

#include "core/authoring/Authored.h"
#include "core/authoring/Extent.h"

namespace diorama {

struct NewGroup {
    Key key = noKey;
    /// By default `Group`, with a number if that is taken.
    std::optional<QString> name;
    /// Within its parent, if not under the middle of what it holds.
    std::optional<Transform> transform;
};

/// The group comes first in the Edit's patch. It hangs from the nodes' nearest shared ancestor, and its
/// origin is under the middle of what it holds, so that it turns on the spot and grows upwards.
Authored grouping(const Scene& scene, const QList<Key>& keys, const NewGroup& wanted,
                  const MeshLookup& meshes);

/// Those of the nodes that `ungrouping` takes apart.
QList<Key> groupsAmong(const Scene& scene, const QList<Key>& keys);

/// Those of the groups whose type, or a reference to which, would go with them.
QList<Key> groupsUsedByGame(const Scene& scene, const QList<Key>& groups);
/// Warns of ungrouping this many of those.
QString ungroupingWarning(qsizetype count);

/// Each group's children take its place.
Authored ungrouping(const Scene& scene, const QList<Key>& keys);

} // namespace diorama
