// How much room nodes take up in the world.
#pragma once

#include "core/geometry/Bounds.h"
#include "core/geometry/Mesh.h"
#include "core/scene/Scene.h"

#include <functional>

namespace diorama {

/// Gives a model's mesh, or null if it is not at hand. A window asks its cache, and a script reads the store.
using MeshLookup = std::function<std::shared_ptr<const Mesh>(const AssetName&)>;

/// A built-in shape, or a mesh node's mesh if the lookup has it. The lookup may be empty.
std::shared_ptr<const Mesh> meshOf(const Node& node, const MeshLookup& meshes);

/// Around the shapes among the nodes and under them, hidden or not, and the volumes among them. Where there
/// is none, around the cuts and volumes under them, and failing those the nodes' origins. A turned model is
/// measured by its box, unless `meshes` has its mesh.
Bounds extentOf(const Scene& scene, const QList<Key>& keys, const MeshLookup& meshes = {});

/// A little thicker where it is flat, so that a plane does not flicker against the surface that it is put on.
Bounds withClearance(Bounds extent);

/// Around all the shapes that are visible; empty if there is none.
Bounds visibleExtent(const Scene& scene);

} // namespace diorama
