// Which part of a mesh a ray has hit.
#pragma once

#include "core/geometry/Mesh.h"

namespace diorama {

/// The part with the triangle that holds the point, which is in the world. Null if it is not on the mesh.
const MeshPart* partAt(const Mesh& mesh, const glm::dmat4& matrix, glm::dvec3 point);

} // namespace diorama
