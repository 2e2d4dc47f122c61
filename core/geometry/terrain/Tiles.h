// A terrain's heights and paint. A tile never changes, and versions of a terrain share the tiles in which
// they agree.
#pragma once

#include "core/base/Hashing.h"
#include "core/geometry/terrain/TerrainGrid.h"

#include <memory>

namespace diorama {

/// The materials that can be painted on one terrain.
inline constexpr size_t maxPaints = 8;

template <typename Sample>
struct TileOf {
    /// Of all that it was worked out from.
    Digest digest{};
    std::array<Sample, samplesInTile> values{};
};

using HeightTile = TileOf<float>;
/// How much of each paint covers a sample. Together they come to 255 at most, but for rounding.
using PaintTile = TileOf<std::array<quint8, maxPaints>>;

template <typename Tile>
struct TileMap {
    GridRect area;
    /// A null one is all zero.
    std::vector<std::shared_ptr<const Tile>> tiles = std::vector<std::shared_ptr<const Tile>>(area.count());

    const std::shared_ptr<const Tile>& at(glm::ivec2 tile) const { return tiles[area.indexOf(tile)]; }
    Digest digestAt(glm::ivec2 tile) const { return at(tile) ? at(tile)->digest : Digest(); }

    auto value(glm::ivec2 sample) const {
        const Tile* tile = at(sample / tileSide).get();
        return tile ? tile->values[indexInTile(sample)] : typename decltype(Tile::values)::value_type();
    }

    TileMap part(const GridRect& wanted) const {
        TileMap cut{wanted & area};
        cut.area.forEach([&](glm::ivec2 tile) { cut.tiles[cut.area.indexOf(tile)] = at(tile); });
        return cut;
    }

    Digest digestOf(const GridRect& wanted) const {
        std::vector<Digest> digests;
        (wanted & area).forEach([&](glm::ivec2 tile) { digests.push_back(digestAt(tile)); });
        return digestOfList(digests);
    }
};

} // namespace diorama
