// A shape's mesh as one part, which is cheapest to draw, or with a part for each named face.
#pragma once

#include "core/geometry/Mesh.h"
#include "core/geometry/solids/Solid.h"

namespace diorama {

/// Where faces are apart, each part's material has its face's name.
enum class Faces : quint8 { Joined, Apart };

/// Of an uncut shape of unit size, with its `uvAxes`.
Mesh stretchableMesh(const Shape& shape, Faces faces);

void joinFaces(Mesh& mesh);

} // namespace diorama
