// A block-out shape as convex pieces that touch but do not overlap. A piece is all that lies behind its
// sides.
#pragma once

#include "core/geometry/solids/Face.h"
#include "core/geometry/solids/Solid.h"

namespace diorama::solids {

/// The curved surface that a flat side stands for, and is shaded as. Its normal at a point lies along
/// `(point - center) * weights`. With no weights the side is flat.
struct Curve {
    glm::dvec3 center{0};
    glm::dvec3 weights{0};
};

struct Side {
    /// It points out of the piece, and need not have length 1.
    glm::dvec3 normal;
    /// Any on the side's plane.
    glm::dvec3 point;
    Face face;
    Curve curve;
};

using Piece = std::vector<Side>;

/// Two pieces that touch have sides with one point and opposite normals, so that rounding leaves no gap
/// between them. Every part of the size must be above zero. A plane or a torus has no pieces.
std::vector<Piece> piecesOf(const Shape& shape);

/// The six sides of a box about the origin, but for those that are left out.
Piece boxSides(glm::dvec3 size, std::initializer_list<Face> leftOut = {});
std::vector<Piece> archPieces(glm::dvec3 size, const ArchParameters& arch);

} // namespace diorama::solids
