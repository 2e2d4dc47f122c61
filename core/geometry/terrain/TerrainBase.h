// The heights that a terrain has before any stroke: flat, of seeded noise, or those of a picture.
#pragma once

#include "core/geometry/terrain/TileReplay.h"

namespace diorama {

inline constexpr int maxHeightPictureSide = 8193;

struct HeightPicture {
    glm::ivec2 size{0};
    /// Row by row from the top, which lies towards -Z. White is 65535.
    std::vector<quint16> values;
    Digest digest = digestOfValues(size, digestOfList(values));
};

struct TerrainBase {
    TerrainGrid grid;
    /// All heights lie between 0 and this.
    float relief = 0;
    /// From one large hill to the next, in metres.
    float hillSize = 80;
    int seed = 0;
    /// In place of the noise. It is stretched over the whole terrain.
    std::shared_ptr<const HeightPicture> picture;

    float heightAt(glm::ivec2 sample) const;
    Digest digest() const;
};

/// The first pass, on tiles that are all null.
void addBase(TileReplay<HeightTile>& replay, const TerrainBase& base);

} // namespace diorama
