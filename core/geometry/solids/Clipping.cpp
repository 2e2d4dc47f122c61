#include "core/geometry/solids/Clipping.h"

#include "core/geometry/RayCast.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace diorama::solids {
namespace {

/// What it costs to make or copy a polygon, for `ExactSpace::spend`.
constexpr size_t workOfPolygon = 20;

/// Where the corners of a polygon lie.
struct Spread {
    bool hasInFront = false;
    bool hasBehind = false;
    bool hasOnPlane = false;
};

Spread spreadOf(ExactSpace& space, const Polygon& polygon, PlaneId plane) {
    if (const int side = space.sideOf(polygon.bounds, plane); side != 0) {
        return {.hasInFront = (side > 0), .hasBehind = (side < 0)};
    }
    Spread spread;
    for (const Corner& corner : polygon.corners) {
        const int side = space.sideOf(corner.point, plane);
        (side > 0 ? spread.hasInFront : side < 0 ? spread.hasBehind : spread.hasOnPlane) = true;
    }
    return spread;
}

void addCorner(const ExactSpace& space, Polygon& polygon, PointId point, PlaneId edge) {
    polygon.corners.append({point, edge});
    polygon.bounds.include(space.positionOf(point));
}

/// For a polygon that has corners on both sides of the plane.
Polygon partBehind(ExactSpace& space, const Polygon& polygon, PlaneId plane) {
    space.spend(workOfPolygon);
    Polygon part{polygon.plane, polygon.side};
    int side = space.sideOf(polygon.corners.front().point, plane);
    for (qsizetype index = 0; index < polygon.corners.size(); ++index) {
        const Corner& corner = polygon.corners[index];
        const int next = space.sideOf(polygon.corners[(index + 1) % polygon.corners.size()].point, plane);
        if (side <= 0) {
            addCorner(space, part, corner.point, side == 0 && next > 0 ? plane : corner.edge);
        }
        if (side * next < 0) {
            addCorner(space, part, space.meet(polygon.plane, corner.edge, plane),
                      side < 0 ? plane : corner.edge);
        }
        side = next;
    }
    return part;
}

PlaneId planeAlong(ExactSpace& space, int axis, double sign, double place) {
    glm::dvec3 normal(0);
    normal[axis] = sign;
    return space.add(normal, place * sign);
}

/// The part of the plane that lies over the box, seen along the axis that the plane faces most.
Polygon polygonOver(ExactSpace& space, const Bounds& box, PlaneId plane, quint32 side) {
    const glm::dvec3 normal = space.normalOf(plane);
    const int axis = longestAxis(normal);
    const int across = (axis + (normal[axis] > 0 ? 1 : 2)) % 3;
    const int up = 3 - axis - across;
    const std::array edges{
        planeAlong(space, up, -1, box.min[up]), planeAlong(space, across, 1, box.max[across]),
        planeAlong(space, up, 1, box.max[up]), planeAlong(space, across, -1, box.min[across])};
    Polygon polygon{plane, side};
    for (size_t index = 0; index < edges.size(); ++index) {
        addCorner(space, polygon, space.meet(plane, edges[(index + 3) % 4], edges[index]), edges[index]);
    }
    return polygon;
}

void fitBounds(Cell& cell) {
    cell.bounds = {};
    for (const Polygon& face : cell.faces) {
        cell.bounds.include(face.bounds);
    }
}

Cell copyOf(ExactSpace& space, const Cell& cell) {
    space.spend(cell.faces.size() * workOfPolygon);
    return cell;
}

} // namespace

bool mayTouch(ExactSpace& space, const Bounds& one, const Bounds& other) {
    space.spend(1);
    const glm::dvec3 gap = glm::max(one.min - other.max, other.min - one.max);
    return std::max({gap.x, gap.y, gap.z}) <= space.slack();
}

Cell boxCell(ExactSpace& space, const Bounds& box) {
    Cell cell;
    for (int axis = 0; axis < 3; ++axis) {
        cell.faces.push_back(polygonOver(space, box, planeAlong(space, axis, -1, box.min[axis]), 0));
        cell.faces.push_back(polygonOver(space, box, planeAlong(space, axis, 1, box.max[axis]), 0));
    }
    fitBounds(cell);
    return cell;
}

void clip(ExactSpace& space, Cell& cell, PlaneId plane, quint32 side) {
    if (cell.isEmpty() || space.sideOf(cell.bounds, plane) < 0) {
        return;
    }
    std::vector<Spread> spreads;
    spreads.reserve(cell.faces.size());
    for (const Polygon& face : cell.faces) {
        spreads.push_back(spreadOf(space, face, plane));
    }
    if (std::ranges::none_of(spreads, &Spread::hasInFront)) {
        return;
    }
    if (std::ranges::none_of(spreads, &Spread::hasBehind)) {
        cell = {};
        return;
    }
    // The new face has an edge on each old one that reaches the plane from behind.
    Polygon cap = polygonOver(space, {glm::dvec3(-space.reach()), glm::dvec3(space.reach())}, plane, side);
    for (size_t index = cell.faces.size(); index-- > 0;) {
        Polygon& face = cell.faces[index];
        const Spread spread = spreads[index];
        if (!spread.hasBehind) {
            std::swap(face, cell.faces.back());
            cell.faces.pop_back();
            continue;
        }
        if ((spread.hasInFront || spread.hasOnPlane) && spreadOf(space, cap, face.plane).hasInFront) {
            cap = partBehind(space, cap, face.plane);
        }
        if (spread.hasInFront) {
            face = partBehind(space, face, plane);
        }
    }
    cell.faces.push_back(std::move(cap));
    fitBounds(cell);
}

std::vector<Cell> subtract(ExactSpace& space, std::vector<Cell> cells, const Cell& hole) {
    std::vector<Cell> left;
    for (Cell& cell : cells) {
        Cell common =
            mayTouch(space, cell.bounds, hole.bounds) && !space.isExhausted() ? copyOf(space, cell) : Cell();
        for (size_t index = 0; index < hole.faces.size() && !common.isEmpty(); ++index) {
            clip(space, common, hole.faces[index].plane, hole.faces[index].side);
        }
        if (common.isEmpty()) {
            left.push_back(std::move(cell));
            continue;
        }
        // Only the planes that bound the common part, as the hole's others would split the cell for nothing.
        for (const Polygon& face : common.faces) {
            if (space.isExhausted() || std::ranges::count(cell.faces, face.plane, &Polygon::plane) > 0) {
                continue;
            }
            Cell outside = copyOf(space, cell);
            clip(space, outside, flipped(face.plane), face.side);
            clip(space, cell, face.plane, face.side);
            if (!outside.isEmpty()) {
                left.push_back(std::move(outside));
            }
        }
    }
    return left;
}

std::optional<Polygon> intersect(ExactSpace& space, const Polygon& polygon, const Cell& cell, Just just) {
    if (!mayTouch(space, polygon.bounds, cell.bounds)) {
        return {};
    }
    Polygon inside = polygon;
    for (const Polygon& face : cell.faces) {
        const Spread spread = spreadOf(space, inside, face.plane);
        if (spread.hasInFront && spread.hasBehind) {
            inside = partBehind(space, inside, face.plane);
        } else if (spread.hasInFront) {
            return {};
        } else if (!spread.hasBehind) {
            const bool isCellBehind = glm::dot(space.normalOf(polygon.plane), space.normalOf(face.plane)) > 0;
            if (isCellBehind != (just == Just::Behind)) {
                return {};
            }
        }
    }
    return inside;
}

void subtract(ExactSpace& space, std::vector<Polygon>& polygons, const Cell& cell, Just just) {
    for (size_t index = polygons.size(); index-- > 0 && !space.isExhausted();) {
        const std::optional<Polygon> inside = intersect(space, polygons[index], cell, just);
        if (!inside) {
            continue;
        }
        std::swap(polygons[index], polygons.back());
        Polygon rest = std::move(polygons.back());
        polygons.pop_back();
        for (const Corner& corner : inside->corners) {
            if (spreadOf(space, rest, corner.edge).hasInFront) {
                polygons.push_back(partBehind(space, rest, flipped(corner.edge)));
                rest = partBehind(space, rest, corner.edge);
            }
        }
    }
}

Polygon reversed(const Polygon& polygon) {
    Polygon other{flipped(polygon.plane), polygon.side, {}, polygon.bounds};
    const qsizetype count = polygon.corners.size();
    for (qsizetype index = count; index-- > 0;) {
        other.corners.append(
            {polygon.corners[index].point, polygon.corners[(index + count - 1) % count].edge});
    }
    return other;
}

} // namespace diorama::solids
