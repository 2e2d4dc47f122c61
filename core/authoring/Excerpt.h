// Some nodes, and all under them, as a scene of their own. They keep their keys and their places in the
// world.
#pragma once

#include "core/scene/Scene.h"

namespace diorama {

struct FlatExcerpt {
    Scene scene;
    /// Those that had a skew from their parents, and have lost it.
    QList<Key> distorted;
};

/// For the clipboard: each of the nodes is at the top.
FlatExcerpt flatExcerptOf(const Scene& scene, const QList<Key>& keys);

/// For an export: only its parents can give a node a skew, so a skewed one brings them along as empty groups.
Scene excerptOf(const Scene& scene, const QList<Key>& keys);

} // namespace diorama
