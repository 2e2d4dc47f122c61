// The lines of a mesh's wireframe.
#pragma once

#include "core/geometry/Mesh.h"

namespace diorama::drawing {

/// A larger mesh gets every edge of every triangle, as tidying would stall the window.
inline constexpr qsizetype maxTidiedTriangles = 20000;

/// Two indices to a line. An edge between two triangles that lie flat is left out, so a box has twelve.
std::vector<quint32> edgesOf(const Mesh& mesh);

} // namespace diorama::drawing
