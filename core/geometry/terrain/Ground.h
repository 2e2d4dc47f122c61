// A terrain once it is worked out: its heights, and how much of each material covers it.
#pragma once

#include "core/geometry/Mesh.h"
#include "core/geometry/terrain/Tiles.h"

#include <optional>

namespace diorama {

/// The layers that need no painting, each of which lies over those before it. The paints lie over them all.
enum class GroundLayer : quint8 { Own, Low, High, Slope, FirstPaint };
inline constexpr size_t groundLayerCount = size_t(GroundLayer::FirstPaint) + maxPaints;

/// They come to 1.
using LayerWeights = std::array<float, groundLayerCount>;

struct Ground {
    TerrainGrid grid;
    TileMap<HeightTile> heights;
    TileMap<PaintTile> paint;
    /// The material of each layer but its own. One that has `noKey` covers nothing.
    std::array<Key, groundLayerCount> materials{};
    float lowBelow = 0;
    float highAbove = 0;
    /// In degrees.
    float slopeAngle = 0;

    /// Past the edge, the nearest sample's.
    float height(glm::ivec2 sample) const {
        return heights.value(glm::clamp(sample, glm::ivec2(0), grid.samples - 1));
    }
    glm::vec3 normal(glm::ivec2 sample) const;
    LayerWeights weights(glm::ivec2 sample) const;
    /// On the triangles that its chunks have. Nothing for a place beyond its edge.
    std::optional<double> heightAt(glm::dvec2 place) const;

    /// Where a ray first comes down on it. It makes no triangles, and may miss a peak of one sample.
    std::optional<glm::dvec3> meetRay(glm::dvec3 origin, glm::dvec3 direction) const;

    /// With just the tiles that the chunk follows from, so that it keeps no others alive.
    Ground aroundChunk(glm::ivec2 chunk) const;
    Digest digestOfChunk(glm::ivec2 chunk) const;
    Bounds boundsOfChunk(glm::ivec2 chunk) const;
    /// A vertex for each of `samplesOfChunk`, row by row. Its texture coordinates are its place.
    Mesh meshOfChunk(glm::ivec2 chunk) const;
};

} // namespace diorama
