// Simpler meshes for what is small on screen.
#pragma once

#include "core/geometry/Mesh.h"

namespace diorama::drawing {

/// From the least to the most. A dot and a block have a mesh's mean colour; the next three are `coarsened`.
enum class Level : quint8 { Dot, Block, Coarse, Medium, Fine, Full };

inline constexpr size_t levelCount = size_t(Level::Full) + 1;

/// Along the longest side of a mesh.
constexpr int cellsOf(Level level) {
    return 8 << 2 * (int(level) - int(Level::Coarse));
}

/// Leaves out what is much smaller than one of that many cells along the mesh's longest side. The parts stay,
/// though some may be left empty.
Mesh coarsened(const Mesh& mesh, int cells);

} // namespace diorama::drawing
