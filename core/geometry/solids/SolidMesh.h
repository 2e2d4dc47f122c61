// The triangles of a solid, and the convex pieces that fill it.
#pragma once

#include "core/geometry/Mesh.h"
#include "core/geometry/solids/Solid.h"

#include <optional>

namespace diorama {

/// Closed, with no inner faces and no T-junctions, and with a part for each face that is left: see
/// `nameOf(Face)`. It has no parts if the cuts leave nothing. There is none if they are too intricate, which
/// a shape with no cuts never is. The shape must be one that can be cut.
std::optional<Mesh> meshOfSolid(const Solid& solid);

/// The corners of a convex piece.
using Hull = std::vector<glm::vec3>;

/// Pieces that fill the solid and do not overlap, such as a game engine wants for colliders.
std::optional<std::vector<Hull>> hullsOfSolid(const Solid& solid);

} // namespace diorama
