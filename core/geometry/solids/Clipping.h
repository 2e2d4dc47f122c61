// Convex polygons and convex cells, and what is left of them behind a plane or outside a cell. All of it is
// exact.
#pragma once

#include "core/geometry/solids/ExactSpace.h"

#include <QVarLengthArray>

#include <optional>

namespace diorama::solids {

struct Corner {
    PointId point;
    /// It holds the edge to the next corner, and the polygon lies behind it.
    PlaneId edge;
};

/// It is assigned by copying, since Qt 6.4's array leaks its buffer when another is moved into it.
struct Corners : QVarLengthArray<Corner, 6> {
    Corners() = default;
    Corners(const Corners&) = default;
    Corners(Corners&&) noexcept = default;
    Corners& operator=(const Corners&) = default;
};

/// It always has some area.
struct Polygon {
    PlaneId plane{};
    /// The caller's number for the side that it is a part of.
    quint32 side = 0;
    /// Anticlockwise, seen from the front.
    Corners corners;
    Bounds bounds;
};

/// A convex polyhedron. It has some volume, or else no faces.
struct Cell {
    std::vector<Polygon> faces;
    Bounds bounds;

    bool isEmpty() const { return faces.empty(); }
};

/// What of a polygon counts as being in a cell: where the space just in front of it is, or just behind it.
/// The two differ only for a polygon that is flush with a face of the cell.
enum class Just { InFront, Behind };

/// The box must lie within the space's reach. Its faces have the side 0.
Cell boxCell(ExactSpace& space, const Bounds& box);
/// Keeps what is behind the plane. A new face has the given side.
void clip(ExactSpace& space, Cell& cell, PlaneId plane, quint32 side);
/// Cells that fill what is in one of `cells` and not in `hole`.
std::vector<Cell> subtract(ExactSpace& space, std::vector<Cell> cells, const Cell& hole);

std::optional<Polygon> intersect(ExactSpace& space, const Polygon& polygon, const Cell& cell, Just just);
/// Replaces the polygons by their parts that are not in the cell.
void subtract(ExactSpace& space, std::vector<Polygon>& polygons, const Cell& cell, Just just);

/// The same polygon, facing the other way.
Polygon reversed(const Polygon& polygon);
/// False only if they are certain to have no point in common.
bool mayTouch(ExactSpace& space, const Bounds& one, const Bounds& other);

} // namespace diorama::solids
