// How a node collides in the game.
#pragma once

#include "core/scene/Scene.h"

namespace diorama {

/// In the order of the field's choices, after `inherit`.
enum class Collision : quint8 { None, Box, Convex, Mesh };

/// As files, scripts and exports spell it.
std::string_view nameOf(Collision collision);
QString labelOf(Collision collision);

/// Nothing where the node inherits.
std::optional<Collision> ownCollisionOf(const Node& node);
/// Its own, or else that of the nearest node above it that has one, or else none.
Collision collisionOf(const Scene& shown, const Node& node);
/// How the node's own triangles collide. A terrain, a road and a path's wall always do so as a mesh, since a
/// box or a hull around one would bury all that stands on it or within it.
Collision collisionOfSurface(const Scene& shown, const Node& node);

/// Whether it is stairs, an arch or a shape with cuts, and so may need more than one convex piece.
bool hasSeveralPieces(const Node& node);

} // namespace diorama
