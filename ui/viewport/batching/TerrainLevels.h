// How far each level of detail of a terrain strays from its true ground.
//
// Level 0 has every sample, and each further level every second one of the last. A vertex is drawn lower by
// as much as the cells around it rise above the true ground. So no level covers a road, or shades the ground
// that another level shows. See resources/shaders/terrain.vert.
#pragma once

#include "core/geometry/terrain/Ground.h"

namespace diorama::drawing {

/// At the last, a chunk is one cell.
inline constexpr int terrainLevelCount = 7;
static_assert(1 << (terrainLevelCount - 1) == tileSide);

/// How far each cell of a chunk lies above the true ground at most, and how far below. The levels from 1 on
/// are squares that stand side by side, in rows of `tileSide`.
using CellErrors = std::array<glm::vec2, samplesInTile / 2>;

class TerrainLevels {
public:
    struct Chunk {
        /// In the terrain's own space.
        Bounds bounds;
        /// Of its heights.
        size_t hash = 0;
        /// In metres, for each level: of its own cells, of those along its rim, and of all that move its
        /// vertices.
        std::array<float, terrainLevelCount> ownError{};
        std::array<float, terrainLevelCount> rimError{};
        std::array<float, terrainLevelCount> error{};
    };

    /// The heights are those of `samplesOfChunk`, row by row.
    using TakeChunk =
        std::function<void(glm::ivec2 chunk, const std::vector<float>& heights, const CellErrors& errors)>;

    /// Measures the chunks whose heights have changed, and hands each to `take`.
    void follow(const Ground& ground, const TakeChunk& take);

    const TerrainGrid& grid() const { return m_grid; }
    /// In the order of the grid's `chunks()`.
    const std::vector<Chunk>& chunks() const { return m_chunks; }

private:
    void spreadErrors();

    TerrainGrid m_grid;
    std::vector<Chunk> m_chunks;
    /// For each chunk, of the tiles that it was measured from.
    std::vector<std::optional<Digest>> m_digests;
};

} // namespace diorama::drawing
