// A terrain's base with its strokes applied, in the order of its children.
//
// It keeps what they came to at a few *checkpoints*, which lie closer together towards the newest stroke. A
// change is replayed from the last checkpoint before it. So a new stroke and an undo cost the same however
// many came before, and the memory has a bound.
#pragma once

#include "core/evaluate/land/LandGeometry.h"
#include "core/geometry/terrain/Brush.h"
#include "core/geometry/terrain/TerrainBase.h"

namespace diorama {

struct TileCaches {
    WeakCache<HeightTile> heights;
    WeakCache<PaintTile> paint;
};

struct Sculpted {
    /// The children that it has taken in.
    qsizetype rows = 0;
    TileMap<HeightTile> heights;
    TileMap<PaintTile> paint;
    /// The material of each paint, in the order in which they were first used.
    QList<Key> paints;
    double work = 0;
    LandProblem problem = LandProblem::None;
};

Stroke strokeOf(const Node& node);

/// It is cheap to copy.
class StrokeStack {
public:
    /// The terrain's children before that row are as they were at the last call.
    void follow(const Scene& scene, Key terrain, const TerrainBase& base, qsizetype firstChangedRow,
                TileCaches& caches);
    const Sculpted& result() const { return *m_checkpoints.back(); }

private:
    Digest m_base{};
    std::vector<std::shared_ptr<const Sculpted>> m_checkpoints;
};

} // namespace diorama
