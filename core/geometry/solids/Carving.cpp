#include "core/geometry/solids/Carving.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace diorama::solids {
namespace {

double largestOf(glm::dvec3 size) {
    return std::max({size.x, size.y, size.z});
}

Bounds regionAround(glm::dvec3 size) {
    const glm::dvec3 half = size / 2.0 + largestOf(size) / 64;
    return {-half, half};
}

bool isFinite(glm::dvec3 vector) {
    return std::isfinite(vector.x + vector.y + vector.z);
}

} // namespace

double flushTolerance(glm::dvec3 size) {
    return std::clamp(1e-4, 4e-6 * largestOf(size), 1e-4 * largestOf(size));
}

Carving::Carving(const Solid& solid)
    : m_tolerance(flushTolerance(solid.shape.size)), m_region(regionAround(solid.shape.size)),
      m_space(largestOf(m_region.max) * 1.01), m_origins(1) {
    for (const Piece& piece : piecesOf(solid.shape)) {
        Cell cell = boxCell(m_space, m_region);
        for (const Side& side : piece) {
            const glm::dvec3 normal = glm::normalize(side.normal);
            m_origins.push_back({side.face, side.curve});
            clip(m_space, cell, m_space.add(normal, glm::dot(normal, side.point)),
                 quint32(m_origins.size() - 1));
        }
        if (!cell.isEmpty()) {
            m_shape.push_back(std::move(cell));
        }
    }
    for (const Solid& cut : solid.cuts) {
        std::ranges::move(cellsOfCut(cut, cut.placement), std::back_inserter(m_cuts));
    }
}

std::vector<Cell> Carving::cellsOfCut(const Solid& cut, const glm::dmat4& placement) {
    const glm::dvec3 size = cut.shape.size;
    const Bounds box = Bounds{-size / 2.0, size / 2.0}.transformed(placement);
    const glm::dmat4 inverse = glm::inverse(placement);
    if (size.x * size.y * size.z <= 0 || !isFinite(box.size()) || !mayTouch(m_space, box, m_region)) {
        return {};
    }
    const Bounds region{glm::max(box.min, m_region.min), glm::min(box.max, m_region.max)};
    std::vector<Cell> cells;
    for (const Piece& piece : piecesOf(cut.shape)) {
        Cell cell = boxCell(m_space, m_region);
        for (const Side& side : piece) {
            const glm::dvec3 normal = glm::normalize(side.normal * glm::dmat3(inverse));
            const double offset = glm::dot(normal, glm::dvec3(placement * glm::dvec4(side.point, 1)));
            // A cut that is scaled flat has no inverse, and takes nothing out.
            if (!std::isfinite(offset) || glm::length(normal) < 0.5 || m_space.isExhausted()) {
                return {};
            }
            m_origins.push_back({Face::Cut, side.curve, inverse});
            clip(m_space, cell, m_space.addSnapped(normal, offset, region, m_tolerance),
                 quint32(m_origins.size() - 1));
        }
        if (!cell.isEmpty()) {
            cells.push_back(std::move(cell));
        }
    }
    for (const Solid& inner : cut.cuts) {
        for (const Cell& hole : cellsOfCut(inner, placement * inner.placement)) {
            cells = subtract(m_space, std::move(cells), hole);
        }
    }
    return cells;
}

std::vector<Cell> Carving::cells() {
    std::vector<Cell> cells = m_shape;
    for (size_t cut = 0; cut < m_cuts.size() && !m_space.isExhausted(); ++cut) {
        cells = subtract(m_space, std::move(cells), m_cuts[cut]);
    }
    return cells;
}

// The surface is wherever there is solid on one side and none on the other. The side with none is either
// outside the shape, and then the surface is on a face of the shape, or in a cut, and then it is on a face of
// that.
std::vector<Polygon> Carving::surface() {
    std::vector<Polygon> surface;
    for (size_t piece = 0; piece < m_shape.size() && !m_space.isExhausted(); ++piece) {
        for (const Polygon& face : m_shape[piece].faces) {
            addShapeFace(surface, face, piece);
        }
    }
    for (size_t cut = 0; cut < m_cuts.size() && !m_space.isExhausted(); ++cut) {
        for (const Polygon& face : m_cuts[cut].faces) {
            addCutFace(surface, face, cut);
        }
    }
    return surface;
}

void Carving::addShapeFace(std::vector<Polygon>& surface, const Polygon& face, size_t piece) {
    std::vector<Polygon> parts{face};
    for (size_t other = 0; other < m_shape.size(); ++other) {
        if (other != piece) {
            subtract(m_space, parts, m_shape[other], Just::InFront);
        }
    }
    for (const Cell& cut : m_cuts) {
        subtract(m_space, parts, cut, Just::Behind);
    }
    std::ranges::move(parts, std::back_inserter(surface));
}

void Carving::addCutFace(std::vector<Polygon>& surface, const Polygon& face, size_t cut) {
    std::vector<Polygon> parts = partsWithinShape(face);
    for (size_t other = 0; other < m_cuts.size() && !parts.empty(); ++other) {
        if (other == cut || !mayTouch(m_space, face.bounds, m_cuts[other].bounds)) {
            continue;
        }
        subtract(m_space, parts, m_cuts[other], Just::InFront);
        // Where two cuts end at one plane, the first makes the surface.
        if (other < cut) {
            subtract(m_space, parts, m_cuts[other], Just::Behind);
        }
    }
    std::ranges::transform(parts, std::back_inserter(surface), reversed);
}

/// Those that have the shape on both sides.
std::vector<Polygon> Carving::partsWithinShape(const Polygon& polygon) {
    std::vector<Polygon> parts;
    for (size_t front = 0; front < m_shape.size() && !m_space.isExhausted(); ++front) {
        const std::optional<Polygon> part = intersect(m_space, polygon, m_shape[front], Just::InFront);
        for (size_t back = 0; part && back < m_shape.size(); ++back) {
            if (auto within = intersect(m_space, *part, m_shape[back], Just::Behind)) {
                parts.push_back(std::move(*within));
            }
        }
    }
    return parts;
}

} // namespace diorama::solids
