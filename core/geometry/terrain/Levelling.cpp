#include "core/geometry/terrain/Levelling.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace diorama {
namespace {

/// A bed in a terrain's own space.
struct LocalBed {
    TerrainGrid grid;
    std::vector<glm::dvec3> line;
    /// From the middle, the distances at which levelling starts to fade and has ended.
    double flat = 0;
    double reach = 0;

    glm::dvec2 placeOf(size_t point) const { return {line[point].x, line[point].z}; }

    GridRect samplesNear(size_t segment) const {
        return grid.within(glm::min(placeOf(segment), placeOf(segment + 1)) - reach,
                           glm::max(placeOf(segment), placeOf(segment + 1)) + reach);
    }

    void level(HeightTile& tile, const TileWork& work) const {
        // For each sample, the square of the distance to the nearest point of the line, and that point's
        // height.
        std::vector<glm::dvec2> nearest(samplesInTile, {reach * reach, 0});
        const glm::dvec2 step = grid.step();
        for (size_t segment : work.marks) {
            const glm::dvec2 along = placeOf(segment + 1) - placeOf(segment);
            const glm::dvec2 toShare = along / std::max(glm::dot(along, along), 1e-18);
            const glm::dvec2 origin = grid.placeOf({0, 0}) - placeOf(segment);
            (samplesNear(segment) & work.samples).forEach([&](glm::ivec2 sample) {
                const glm::dvec2 offset = origin + glm::dvec2(sample) * step;
                const double share = std::clamp(glm::dot(offset, toShare), 0.0, 1.0);
                const glm::dvec2 across = offset - along * share;
                if (glm::dvec2& known = nearest[indexInTile(sample)]; glm::dot(across, across) < known.x) {
                    known = {glm::dot(across, across), glm::mix(line[segment].y, line[segment + 1].y, share)};
                }
            });
        }
        work.samples.forEach([&](glm::ivec2 sample) {
            if (const glm::dvec2 known = nearest[indexInTile(sample)]; known.x < reach * reach) {
                float& height = tile.values[indexInTile(sample)];
                height = float(
                    glm::mix(known.y, double(height), glm::smoothstep(flat, reach, std::sqrt(known.x))));
            }
        });
    }
};

} // namespace

void addRoadBed(TileReplay<HeightTile>& replay, const RoadBed& bed, const TerrainGrid& grid,
                const glm::dmat4& terrainToWorld) {
    const glm::dmat4 fromWorld = glm::inverse(terrainToWorld);
    const double scale =
        std::max(glm::length(glm::dvec3(fromWorld[0])), glm::length(glm::dvec3(fromWorld[2])));
    // Every corner of a triangle that lies under the road's edge must be level too.
    const double flat = bed.halfWidth * scale + glm::length(grid.step());
    LocalBed local{grid, {}, flat, flat + std::max(bed.shoulder * scale, 1e-3)};
    for (glm::dvec3 point : bed.line) {
        local.line.emplace_back(fromWorld * glm::dvec4(point, 1));
    }
    std::vector<TileMark> marks;
    for (size_t segment = 0; segment + 1 < local.line.size(); ++segment) {
        marks.push_back(
            {local.samplesNear(segment), digestOfValues(local.line[segment], local.line[segment + 1])});
    }
    const Digest how = digestOfValues(local.flat, local.reach);
    replay.add(
        how, marks, 0,
        [local = std::move(local)](HeightTile& tile, const TileWork& work,
                                   const TileMap<HeightTile>& /*before*/) { local.level(tile, work); });
}

} // namespace diorama
