// Where a terrain's samples lie. They are kept in square *tiles*, so that a stroke copies only those that it
// touches. The triangles between them are made in *chunks* of the same size, which share their edges.
#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <cstddef>

namespace diorama {

inline constexpr int tileSide = 64;
inline constexpr size_t samplesInTile = size_t{tileSide} * tileSide;

/// Of samples or of tiles, as X and Z. Both ends belong to it.
struct GridRect {
    glm::ivec2 min{0};
    glm::ivec2 max{-1};

    bool isEmpty() const { return min.x > max.x || min.y > max.y; }
    glm::ivec2 size() const { return glm::max(max - min + 1, 0); }
    size_t count() const { return size_t(size().x) * size_t(size().y); }
    /// Row by row.
    size_t indexOf(glm::ivec2 cell) const {
        return size_t(cell.y - min.y) * size_t(max.x - min.x + 1) + size_t(cell.x - min.x);
    }

    GridRect operator&(const GridRect& other) const {
        return {glm::max(min, other.min), glm::min(max, other.max)};
    }
    GridRect operator|(const GridRect& other) const {
        return isEmpty() ? other : GridRect{glm::min(min, other.min), glm::max(max, other.max)};
    }
    GridRect grownBy(int margin) const { return {min - margin, max + margin}; }
    bool operator==(const GridRect&) const = default;

    template <typename Visit>
    void forEach(Visit visit) const {
        for (int z = min.y; z <= max.y; ++z) {
            for (int x = min.x; x <= max.x; ++x) {
                visit(glm::ivec2(x, z));
            }
        }
    }
};

/// It is centred on the terrain's origin. A *place* is X and Z in the terrain's own metres.
struct TerrainGrid {
    glm::ivec2 samples{2};
    glm::dvec2 extent{1};

    /// The shorter side gets as many as keep the cells nearly square.
    static TerrainGrid of(glm::dvec2 extent, int samplesOnLongerSide) {
        const double cell = glm::max(extent.x, extent.y) / (samplesOnLongerSide - 1);
        return {glm::max(glm::ivec2(glm::round(extent / cell)), 1) + 1, extent};
    }

    glm::dvec2 step() const { return extent / glm::dvec2(samples - 1); }
    glm::dvec2 placeOf(glm::ivec2 sample) const { return glm::dvec2(sample) * step() - extent / 2.0; }
    /// Not rounded.
    glm::dvec2 sampleAt(glm::dvec2 place) const { return (place + extent / 2.0) / step(); }

    GridRect all() const { return {{0, 0}, samples - 1}; }
    /// The samples between two places.
    GridRect within(glm::dvec2 low, glm::dvec2 high) const {
        const auto bounded = [&](glm::dvec2 sample) {
            return glm::ivec2(glm::clamp(sample, glm::dvec2(-1), glm::dvec2(samples)));
        };
        return GridRect{bounded(glm::ceil(sampleAt(low))), bounded(glm::floor(sampleAt(high)))} & all();
    }

    GridRect tiles() const { return tilesOf(all()); }
    GridRect chunks() const { return {{0, 0}, (samples - 2) / tileSide}; }
    GridRect samplesOfTile(glm::ivec2 tile) const {
        return GridRect{tile * tileSide, tile * tileSide + (tileSide - 1)} & all();
    }
    GridRect samplesOfChunk(glm::ivec2 chunk) const {
        return GridRect{chunk * tileSide, chunk * tileSide + tileSide} & all();
    }
    /// The samples must be the grid's.
    static GridRect tilesOf(const GridRect& samples) {
        return samples.isEmpty() ? GridRect() : GridRect{samples.min / tileSide, samples.max / tileSide};
    }

    bool operator==(const TerrainGrid&) const = default;
};

/// Where a sample is in its tile's values.
inline size_t indexInTile(glm::ivec2 sample) {
    return size_t(sample.y) % tileSide * tileSide + size_t(sample.x) % tileSide;
}

} // namespace diorama
