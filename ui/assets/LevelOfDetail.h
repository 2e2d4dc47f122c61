// Simpler meshes for what is small on screen.
#pragma once

#include "core/geometry/Mesh.h"

#include <map>
#include <stop_token>

namespace diorama::drawing {

/// From the least to the most. A dot and a block have a mesh's mean colour; the next three are `coarsened`.
enum class Level : quint8 { Dot, Block, Coarse, Medium, Fine, Full };

inline constexpr size_t levelCount = size_t(Level::Full) + 1;

/// Along the longest side of a mesh.
constexpr int cellsOf(Level level) {
    return 8 << 2 * (int(level) - int(Level::Coarse));
}

/// If not, the level would save next to nothing, and the mesh is drawn in full.
constexpr bool isWorthCoarsening(qsizetype triangles, Level level) {
    return triangles >= qsizetype{2} * cellsOf(level) * cellsOf(level);
}

/// Leaves out what is much smaller than one of that many cells along the mesh's longest side. The parts stay,
/// though some may be left empty.
Mesh coarsened(const Mesh& mesh, int cells);

/// Every mesh asset that an `AssetCache` hands out is one of these. A large one takes several frames' time to
/// coarsen, so that is done on the thread that decodes it.
class MeshWithLevels : public Mesh {
public:
    /// Once `stop` is requested, it makes no more levels.
    explicit MeshWithLevels(Mesh mesh, const std::stop_token& stop = {});

    /// The mesh itself, for a level that it does not have.
    const Mesh& at(Level level) const;

private:
    std::map<Level, Mesh> m_levels;
};

} // namespace diorama::drawing
