// The lines of a mesh's wireframe, and of a shape's outline.
#pragma once

#include "core/geometry/Mesh.h"

namespace diorama {

/// A larger mesh gets every edge of every triangle, as tidying would stall the window.
inline constexpr qsizetype maxTidiedTriangles = 20000;

/// Two indices to a line. An edge between two triangles that lie flat is left out, so a box has twelve.
std::vector<quint32> edgesOf(const Mesh& mesh);

/// Only the sharp edges and, where a shape is round, the lines along its middle. So a sphere has three
/// circles.
std::vector<quint32> outlineOf(const Mesh& shape);

} // namespace diorama
