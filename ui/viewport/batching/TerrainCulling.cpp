#include "ui/viewport/batching/TerrainCulling.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace diorama::drawing {
namespace {

/// The least width of a wireframe's cell, for each pixel by which a surface may stray.
constexpr double wireCellPixels = 8;
constexpr double maxTolerancePixels = 100;

struct ChunkInPass {
    bool isInView;
    /// At its nearest.
    double pixelsPerMetre;
    int level = 0;
};

qsizetype trianglesAt(int level) {
    return qsizetype{2} * (tileSide >> level) * (tileSide >> level);
}

std::vector<ChunkInPass> chunksSeenBy(const Frustum& frustum, const TerrainInPass& terrain) {
    const std::array<glm::dvec4, 6> planes = frustum.planes();
    const bool isOrthographic = frustum.projection[3][3] != 0;
    const glm::dvec3 eye = glm::inverse(frustum.view)[3];
    std::vector<ChunkInPass> seen;
    for (const TerrainLevels::Chunk& chunk : terrain.levels->chunks()) {
        const Bounds box = chunk.bounds.transformed(terrain.world);
        const bool isInView = std::ranges::all_of(planes, [&](const glm::dvec4& plane) {
            // A coarse level may lie somewhat below the box.
            const glm::dvec3 reach = box.size() * glm::dvec3(0.5, 1, 0.5);
            return glm::dot(plane, glm::dvec4(box.center(), 1)) +
                       glm::dot(glm::abs(glm::dvec3(plane)), reach) >=
                   0;
        });
        const double distance = isOrthographic ? 1 : glm::distance(eye, glm::clamp(eye, box.min, box.max));
        seen.push_back({isInView, frustum.pixelsPerMetre() / std::max(distance, 1e-3)});
    }
    return seen;
}

/// Refines chunks until none is more than one level coarser than a neighbour.
void evenOut(std::vector<ChunkInPass>& seen, const GridRect& chunks) {
    const auto refine = [&](glm::ivec2 place) {
        int& level = seen[chunks.indexOf(place)].level;
        (GridRect{place, place}.grownBy(1) & chunks).forEach([&](glm::ivec2 other) {
            level = std::min(level, seen[chunks.indexOf(other)].level + 1);
        });
    };
    chunks.forEach(refine);
    chunks.forEach([&](glm::ivec2 place) { refine(chunks.max - place); });
}

/// Returns the triangles in view. `tolerance` is in pixels.
qsizetype chooseLevels(std::vector<ChunkInPass>& seen, const TerrainInPass& terrain, double tolerance,
                       TerrainDetail detail) {
    const double rise = glm::length(terrain.world[1]);
    const double cell = glm::length(terrain.world[0]) * terrain.levels->grid().step().x;
    for (size_t index = 0; index < seen.size(); ++index) {
        const double allowed = tolerance / seen[index].pixelsPerMetre;
        const auto isTooFine = [&](int level) {
            return detail == TerrainDetail::Wireframe
                       ? cell * (1 << level) < wireCellPixels * allowed
                       : rise * terrain.levels->chunks()[index].error[size_t(level) + 1] <= allowed;
        };
        int& level = seen[index].level;
        for (level = 0; level + 1 < terrainLevelCount && isTooFine(level);) {
            ++level;
        }
    }
    evenOut(seen, terrain.levels->grid().chunks());
    qsizetype triangles = 0;
    for (const ChunkInPass& chunk : seen) {
        triangles += chunk.isInView ? trianglesAt(chunk.level) : 0;
    }
    return triangles;
}

quint32 rimLevelsOf(glm::ivec2 place, const std::vector<ChunkInPass>& seen, const GridRect& chunks) {
    quint32 levels = 0;
    int shift = 0;
    GridRect{place, place}.grownBy(1).forEach([&](glm::ivec2 other) {
        if (other != place) {
            int coarsest = 0;
            (GridRect{glm::min(place, other), glm::max(place, other)} & chunks).forEach([&](glm::ivec2 each) {
                coarsest = std::max(coarsest, seen[chunks.indexOf(each)].level);
            });
            levels |= quint32(coarsest) << std::exchange(shift, shift + 4);
        }
    });
    return levels;
}

} // namespace

void addChunksInView(ChunkBatches& batches, std::span<const TerrainInPass> terrains, const Frustum& frustum,
                     const Quality& quality, TerrainDetail detail) {
    std::vector<std::pair<const TerrainInPass*, std::vector<ChunkInPass>>> inView;
    for (const TerrainInPass& terrain : terrains) {
        if (auto seen = chunksSeenBy(frustum, terrain); std::ranges::any_of(seen, &ChunkInPass::isInView)) {
            inView.emplace_back(&terrain, std::move(seen));
        }
    }
    const auto trianglesWith = [&](double tolerance) {
        qsizetype triangles = 0;
        for (auto& [terrain, seen] : inView) {
            triangles += chooseLevels(seen, *terrain, tolerance, detail);
        }
        return triangles;
    };
    for (double tolerance = quality.dotBelow;
         trianglesWith(tolerance) > quality.triangles / 3 && tolerance < maxTolerancePixels;) {
        tolerance *= 1.4;
    }
    for (const auto& entry : inView) {
        const TerrainInPass& terrain = *entry.first;
        const GridRect chunks = terrain.levels->grid().chunks();
        chunks.forEach([&](glm::ivec2 place) {
            if (const ChunkInPass& chunk = entry.second[chunks.indexOf(place)]; chunk.isInView) {
                batches[{terrain.key, chunk.level}].push_back(
                    {quint32(place.x | place.y << 8) | quint32(terrain.tag) << 24,
                     rimLevelsOf(place, entry.second, chunks)});
            }
        });
    }
}

qsizetype trianglesIn(const ChunkBatches& batches) {
    qsizetype triangles = 0;
    for (const auto& [form, members] : batches) {
        triangles += std::ssize(members) * trianglesAt(form.second);
    }
    return triangles;
}

ChunkBatches sliceOf(const ChunkBatches& batches, int index, int count) {
    ChunkBatches slice;
    int turn = 0;
    for (const auto& [form, members] : batches) {
        for (const ChunkMember& member : members) {
            if (turn++ % count == index) {
                slice[form].push_back(member);
            }
        }
    }
    return slice;
}

} // namespace diorama::drawing
