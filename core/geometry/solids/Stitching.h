// Joins a solid's polygons into one closed surface of triangles.
//
// A surface is closed if each edge is run along as often one way as the other. The exact polygons are so once
// every edge is split at the corners that lie on it. Each later step keeps it so, whatever the rounding:
// points are only ever replaced by other points throughout, and triangles by triangles with the same outline.
#pragma once

#include "core/geometry/solids/Clipping.h"

namespace diorama::solids {

struct Triangle {
    /// Anticlockwise from outside.
    std::array<PointId, 3> corners;
    /// Its index among the polygons.
    quint32 polygon;
};

/// Points that are within `tolerance` of each other become one. The answer is not whole if the space is
/// exhausted.
std::vector<Triangle> stitch(ExactSpace& space, const std::vector<Polygon>& polygons, double tolerance);

} // namespace diorama::solids
