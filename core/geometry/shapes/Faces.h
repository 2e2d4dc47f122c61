// Adds flat faces to a shape's mesh.
#pragma once

#include "core/geometry/Mesh.h"

namespace diorama::shapes {

/// Takes the indices of three vertices, anticlockwise from outside. A triangle with two corners in one place
/// is left out.
void addTriangle(Mesh& mesh, quint32 a, quint32 b, quint32 c);

/// A square that is a metre across. Its normal lies along an axis.
void addSquare(Mesh& mesh, glm::vec3 center, glm::vec3 normal);

} // namespace diorama::shapes
