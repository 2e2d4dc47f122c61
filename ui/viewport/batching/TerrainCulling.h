// Chooses the chunks of terrain that a pass draws, and the level of detail of each.
#pragma once

#include "ui/viewport/batching/Frustum.h"
#include "ui/viewport/batching/Quality.h"
#include "ui/viewport/batching/TerrainLevels.h"

#include <map>
#include <span>

namespace diorama::drawing {

/// As resources/shaders/terrain.vert reads it.
struct ChunkMember {
    /// A byte each for its X and Z, and in the highest byte its terrain's tag.
    quint32 chunk;
    /// Four bits for each side and corner, row by row: the coarsest level of the chunks that meet there.
    quint32 rimLevels;
};

/// One draw call for each terrain and level.
using ChunkBatches = std::map<std::pair<Key, int>, std::vector<ChunkMember>>;

struct TerrainInPass {
    Key key;
    const TerrainLevels* levels;
    glm::dmat4 world;
    /// What a shape has in the highest byte of a Batch's member.
    quint8 tag;
};

/// A surface has as few triangles as keep its shape. A wireframe has cells of an even size on screen.
enum class TerrainDetail : quint8 { Surface, Wireframe };

/// Adds the chunks in view to `batches`. They take at most a third of the quality's triangles, if any level
/// can.
void addChunksInView(ChunkBatches& batches, std::span<const TerrainInPass> terrains, const Frustum& frustum,
                     const Quality& quality, TerrainDetail detail = TerrainDetail::Surface);

qsizetype trianglesIn(const ChunkBatches& batches);
/// One of `count` parts, which between them have every member once.
ChunkBatches sliceOf(const ChunkBatches& batches, int index, int count);

} // namespace diorama::drawing
