// How much room nodes take up in the world.
#pragma once

#include "core/scene/Bounds.h"
#include "core/scene/Scene.h"

namespace diorama {

/// Around the shapes among the nodes and under them, hidden or not. Where there is none, around the nodes'
/// origins.
Bounds extentOf(const Scene& scene, const QList<Key>& keys);

/// Around all the shapes that are visible; empty if there is none.
Bounds visibleExtent(const Scene& scene);

} // namespace diorama
