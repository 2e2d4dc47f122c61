// Where two versions of a terrain differ.
#pragma once

#include "core/geometry/terrain/Tiles.h"

namespace diorama {

/// Around the samples of the tile that differ, which for one dab are far fewer than all.
template <typename Tile>
GridRect changedWithin(const TerrainGrid& grid, glm::ivec2 tile, const TileMap<Tile>& old,
                       const TileMap<Tile>& now) {
    if (old.digestAt(tile) == now.digestAt(tile)) {
        return {};
    }
    static const Tile blank;
    const auto& before = (old.at(tile) ? *old.at(tile) : blank).values;
    const auto& after = (now.at(tile) ? *now.at(tile) : blank).values;
    GridRect changed;
    grid.samplesOfTile(tile).forEach([&](glm::ivec2 sample) {
        if (before[indexInTile(sample)] != after[indexInTile(sample)]) {
            changed = changed | GridRect{sample, sample};
        }
    });
    return changed;
}

} // namespace diorama
