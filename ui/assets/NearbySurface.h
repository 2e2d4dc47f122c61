// Asks a mesh what its surface is like where a simplified triangle lies. meshoptimizer looks at positions
// alone.
#pragma once

#include "core/geometry/Mesh.h"

#include <array>

namespace diorama::drawing {

/// Of a simplified triangle. Each is at a vertex of the mesh.
using TriangleCorners = std::array<glm::vec3, 3>;

/// Of the mesh's normals at that corner, the one nearest to the triangle's own. At a crease there are
/// several. If none is near, it is the triangle's own.
glm::vec3 normalAt(const Mesh& mesh, const TriangleCorners& corners, size_t corner);

/// Where, in the mesh's indices, a triangle is that can stand for this one: near it, and facing its way. It
/// is looked for no further off than `reach`.
size_t triangleNear(const Mesh& mesh, const TriangleCorners& corners, double reach);

} // namespace diorama::drawing
