// Contacts between a convex shape and a mesh, kept apart for each triangle. Bullet's own way keeps four for
// the whole mesh, and a near miss of one triangle then replaces the contact with its neighbour, so a prop
// sinks in.
#pragma once

#include <btBulletCollisionCommon.h>

namespace diorama {

/// Bullet takes its "custom" type for a distance field, but makes nothing special of this one.
inline constexpr int staticTrianglesType = FAST_CONCAVE_MESH_PROXYTYPE;

/// For concave shapes of that type whose objects have no transform.
void keepContactsByTriangle(btCollisionDispatcher& dispatcher);

} // namespace diorama
