// Takes a solid's cuts out of its shape.
#pragma once

#include "core/geometry/solids/Clipping.h"
#include "core/geometry/solids/Pieces.h"

namespace diorama::solids {

/// In metres. Two sides that are nearer than this are taken to be flush, so that a cut as thick as its wall
/// leaves no skin, however its numbers were rounded. It is 0.1 mm for shapes from 1 m to 25 m across.
double flushTolerance(glm::dvec3 size);

class Carving {
public:
    /// What a polygon's `side` stands for.
    struct Origin {
        Face face = Face::Cut;
        Curve curve;
        /// From the solid's space to the curve's.
        glm::dmat4 toCurve{1};
    };

    /// Every part of the solid's own size must be well above the tolerance.
    explicit Carving(const Solid& solid);

    /// The polygons between what is left and all that is not, facing outwards. They do not overlap, but one's
    /// corner may lie on another's edge.
    std::vector<Polygon> surface();
    /// What is left, as cells that do not overlap.
    std::vector<Cell> cells();

    /// Once it is exhausted, neither of the two answers above is whole.
    ExactSpace& space() { return m_space; }
    const Origin& originOf(const Polygon& polygon) const { return m_origins[polygon.side]; }

private:
    std::vector<Cell> cellsOfCut(const Solid& cut, const glm::dmat4& placement);
    std::vector<Polygon> partsWithinShape(const Polygon& polygon);
    void addShapeFace(std::vector<Polygon>& surface, const Polygon& face, size_t piece);
    void addCutFace(std::vector<Polygon>& surface, const Polygon& face, size_t cut);

    double m_tolerance;
    /// A little larger than the shape. What lies outside it is of no interest.
    Bounds m_region;
    ExactSpace m_space;
    std::vector<Origin> m_origins;
    std::vector<Cell> m_shape;
    /// These may overlap.
    std::vector<Cell> m_cuts;
};

} // namespace diorama::solids
