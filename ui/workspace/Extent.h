// How much room nodes take up in the world.
#pragma once

#include "core/geometry/Bounds.h"
#include "core/scene/Scene.h"

namespace diorama {

class AssetCache;
class Workspace;

/// Around the shapes among the nodes and under them, hidden or not. Where there is none, around the nodes'
/// origins. A turned model is measured by its box, unless `assets` has its mesh.
Bounds extentOf(const Scene& scene, const QList<Key>& keys, AssetCache* assets = nullptr);
/// In the draft.
Bounds extentOf(const Workspace& workspace, const QList<Key>& keys);

/// A little thicker where it is flat, so that a plane does not flicker against the surface that it is put on.
Bounds withClearance(Bounds extent);

/// Around all the shapes that are visible; empty if there is none.
Bounds visibleExtent(const Scene& scene);

} // namespace diorama
