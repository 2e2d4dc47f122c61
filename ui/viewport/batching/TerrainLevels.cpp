#include "ui/viewport/batching/TerrainLevels.h"

#include <QHashFunctions>

#include <algorithm>

namespace diorama::drawing {
namespace {

std::vector<float> heightsWithin(const Ground& ground, const GridRect& samples) {
    std::vector<float> heights;
    heights.reserve(samples.count());
    samples.forEach([&](glm::ivec2 sample) { heights.push_back(ground.heights.value(sample)); });
    return heights;
}

size_t indexOfCell(int level, glm::ivec2 cell) {
    return GridRect{{0, 0}, glm::ivec2(tileSide - 1)}.indexOf(
        {tileSide - (2 * tileSide >> level) + cell.x, cell.y});
}

/// Of the two triangles between the corners of `cell`, which are split as the true ground's are.
glm::vec2 errorOfCell(const std::vector<float>& heights, const GridRect& samples, const GridRect& cell) {
    const auto heightOf = [&](glm::ivec2 sample) { return heights[samples.indexOf(sample)]; };
    const float first = heightOf(cell.min);
    const float last = heightOf(cell.max);
    const float alongX = heightOf({cell.max.x, cell.min.y});
    const float alongZ = heightOf({cell.min.x, cell.max.y});
    const glm::vec2 step = 1.0F / glm::vec2(cell.max - cell.min);
    glm::vec2 error(0);
    cell.forEach([&](glm::ivec2 sample) {
        const glm::vec2 within = glm::vec2(sample - cell.min) * step;
        const float middle = within.x > within.y ? alongX : alongZ;
        const float above = first + (middle - first) * std::max(within.x, within.y) +
                            (last - middle) * std::min(within.x, within.y) - heightOf(sample);
        error = {std::max(error.x, above), std::max(error.y, -above)};
    });
    return error;
}

CellErrors measureCells(const std::vector<float>& heights, const GridRect& samples,
                        TerrainLevels::Chunk& chunk) {
    CellErrors errors{};
    chunk.ownError = chunk.rimError = {};
    for (int level = 1; level < terrainLevelCount; ++level) {
        const int stride = 1 << level;
        const GridRect cells{{0, 0}, (samples.size() - 2) / stride};
        cells.forEach([&](glm::ivec2 cell) {
            const glm::ivec2 corner = samples.min + cell * stride;
            glm::vec2 error = errorOfCell(heights, samples, GridRect{corner, corner + stride} & samples);
            // A finer chunk shares the vertices along a coarser one's rim, so they must be low enough for
            // both.
            if (level > 1) {
                GridRect{2 * cell, 2 * cell + 1}.forEach(
                    [&](glm::ivec2 part) { error = glm::max(error, errors[indexOfCell(level - 1, part)]); });
            }
            errors[indexOfCell(level, cell)] = error;
            const float worst = std::max(error.x, error.y);
            chunk.ownError[size_t(level)] = std::max(chunk.ownError[size_t(level)], worst);
            if (cell.x == 0 || cell.y == 0 || cell.x == cells.max.x || cell.y == cells.max.y) {
                chunk.rimError[size_t(level)] = std::max(chunk.rimError[size_t(level)], worst);
            }
        });
    }
    return errors;
}

} // namespace

void TerrainLevels::follow(const Ground& ground, const TakeChunk& take) {
    const GridRect chunks = ground.grid.chunks();
    if (std::exchange(m_grid, ground.grid) != ground.grid || m_chunks.empty()) {
        m_chunks.assign(chunks.count(), {});
        m_digests.assign(chunks.count(), {});
    }
    chunks.forEach([&](glm::ivec2 place) {
        const GridRect samples = m_grid.samplesOfChunk(place);
        const Digest digest = ground.heights.digestOf(TerrainGrid::tilesOf(samples));
        if (std::exchange(m_digests[chunks.indexOf(place)], digest) == digest) {
            return;
        }
        // It has only one row of a neighbour's tile, which most changes to that tile leave alone.
        Chunk& chunk = m_chunks[chunks.indexOf(place)];
        const std::vector<float> heights = heightsWithin(ground, samples);
        const size_t hash = qHashBits(heights.data(), heights.size() * sizeof(float));
        if (std::exchange(chunk.hash, hash) == hash && !chunk.bounds.isEmpty()) {
            return;
        }
        const auto range = std::ranges::minmax(heights);
        const glm::dvec2 low = m_grid.placeOf(samples.min);
        const glm::dvec2 high = m_grid.placeOf(samples.max);
        chunk.bounds = {{low.x, range.min, low.y}, {high.x, range.max, high.y}};
        take(place, heights, measureCells(heights, samples, chunk));
    });
    spreadErrors();
}

void TerrainLevels::spreadErrors() {
    const GridRect chunks = m_grid.chunks();
    chunks.forEach([&](glm::ivec2 place) {
        Chunk& chunk = m_chunks[chunks.indexOf(place)];
        chunk.error = chunk.ownError;
        (GridRect{place, place}.grownBy(1) & chunks).forEach([&](glm::ivec2 other) {
            std::ranges::transform(chunk.error, m_chunks[chunks.indexOf(other)].rimError, chunk.error.begin(),
                                   std::ranges::max);
        });
    });
}

} // namespace diorama::drawing
