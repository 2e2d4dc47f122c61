// Commands that move nodes by rule: align, distribute, drop and mirror. They go by the nodes' extents, along
// the world's axes, which are 0, 1 and 2 for X, Y and Z.
#pragma once

#include "core/authoring/Authored.h"
#include "core/authoring/Extent.h"
#include "core/evaluate/RayCastIndex.h"

namespace diorama {

enum class Alignment { Minimum, Centre, Maximum };

/// Lines up that side of each node with the same side of them all.
Edit aligning(const Scene& scene, const QList<Key>& keys, int axis, Alignment side, const MeshLookup& meshes);

/// Makes the gaps equal, within the room that the nodes take up now.
Edit distributing(const Scene& scene, const QList<Key>& keys, int axis, const MeshLookup& meshes);

/// Finds the nearest surface along a ray, looking through the ignored nodes.
using SurfaceLookup = std::function<std::optional<NodeHit>(const Ray& ray, const QSet<Key>& ignored)>;

/// Among all that is visible in the scene. A window has an index of its own, and asks that.
SurfaceLookup surfacesOf(const Scene& scene, const MeshLookup& meshes);

/// Stands each node on the highest surface below it, or else on the ground. They do not land on each other.
Edit dropping(const Scene& scene, const QList<Key>& keys, const MeshLookup& meshes,
              const SurfaceLookup& surfaces);

/// Sets the position, the rotation or the scale of each, within its parent, back to none.
Place clearing(const QList<Key>& keys, Field field);

/// Reflects the nodes in a plane through the middle of them all.
Authored mirroring(const Scene& scene, const QList<Key>& keys, int axis, const MeshLookup& meshes);

} // namespace diorama
