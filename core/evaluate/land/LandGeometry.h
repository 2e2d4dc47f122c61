// What evaluation attaches to a terrain, to its chunks and to a path, as their field `Geometry`.
//
// A terrain's own node has all of its ground and no triangles. Those are in its *chunks*: generated nodes of
// the same kind under it, so that culling, picking and walking treat them as they do any object.
#pragma once

#include "core/geometry/paths/Centreline.h"
#include "core/geometry/terrain/Ground.h"
#include "core/scene/Scene.h"

#include <mutex>

namespace diorama {

/// Of all terrains together, counting those in instances. Four of the largest fit.
inline constexpr qsizetype maxTerrainSamples = 20'000'000;
inline constexpr qsizetype maxTerrains = 256;
/// Of one terrain's strokes: see `workOf`. It is some ten seconds' worth.
inline constexpr double maxStrokeWork = 1e10;
inline constexpr qsizetype maxPathPoints = 1000;
/// Of the copies along one path and along all, counting each copy and each of its parts.
inline constexpr qsizetype maxNodesAlongPath = 100'000;
inline constexpr qsizetype maxNodesAlongPaths = 1'000'000;

/// Nothing that is stored is lost to one, and every machine leaves out the same things.
enum class LandProblem : quint8 {
    None,
    NoPicture,
    TooManySamples,
    TooMuchWork,
    TooManyPaints,
    TooManyPoints,
    TooManyCopies
};

class LandGeometry {
public:
    /// Of a terrain, or the part of it around a chunk.
    std::optional<Ground> ground;
    std::optional<glm::ivec2> chunk;
    /// Of a path, in its own space.
    Centreline line;
    /// A path is given those of its road or wall, with no tree yet. Read them through `mesh`.
    mutable Mesh triangles;
    /// Of its own triangles.
    Bounds bounds;
    LandProblem problem = LandProblem::None;

    /// It is made when it is first asked for, on any thread.
    const Mesh& mesh() const;

private:
    mutable std::once_flag m_meshIsMade;
};

/// Null unless it is a terrain, a chunk or a path of a shown scene.
std::shared_ptr<const LandGeometry> landGeometryOf(const Node& node);

/// Whether it has no road, wall or copies, and so is seen and picked by its line.
inline bool isBarePath(const Node& node) {
    return node.kind == Kind::Path && !node.has(Field::Carries) && !node.has(Field::Repeat);
}

/// A sentence that says what is left out of a terrain or a path of a shown scene, and why. Empty if all is
/// well.
QString landProblemOf(const Node& node);
/// A clause that states the limit, as a refusal does.
QString limitBehind(LandProblem problem);

/// The key of one of the nodes that a terrain or a path generates. They are even, so that a double holds
/// them.
Key generatedKey(Key owner, Kind kind, qsizetype index);

} // namespace diorama
