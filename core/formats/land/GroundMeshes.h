// Turns a terrain's chunks into ordinary meshes that look as its layers do.
//
// No other program blends layers, so each cell goes into one part of its chunk's mesh. A cell that one layer
// covers has that layer's own material, and stays as sharp as that is. The cells in which layers meet have
// vertex colours, or a picture that is baked for the chunk.
#pragma once

#include "core/formats/Package.h"

namespace diorama {

/// Of all the pictures of one export. Four of the largest terrains still get a pixel for each cell.
inline constexpr qint64 maxBakedGroundPixels = 32'000'000;
inline constexpr int maxBakedPixelsPerCell = 32;

enum class GroundBlending {
    /// A picture counts as its mean colour.
    VertexColors,
    /// Vertex colours where plain colours meet, and pictures where pictures do.
    Either,
    Pictures,
};

/// For a package that has been evaluated.
void makeGroundMeshes(Package& package, GroundBlending blending);

} // namespace diorama
