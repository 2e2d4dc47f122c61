// The inside of a mesh: whether a point is in it, and where a level plane cuts through it.
//
// A mesh that shows both sides of its faces is taken for a shell with nothing in it, such as a house whose
// walls are single sheets. Any other is solid wherever it is closed.
#pragma once

#include "core/geometry/Mesh.h"

namespace diorama {

bool encloses(const Mesh& mesh, const glm::dmat4& matrix, glm::dvec3 point);

/// A section that crosses more triangles is left out.
inline constexpr size_t maxSectionEdges = 8192;

/// The corners of triangles, in the world, that fill the section at that height.
std::vector<glm::dvec3> sectionAt(const Mesh& mesh, const glm::dmat4& matrix, double height);

} // namespace diorama
