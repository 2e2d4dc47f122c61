// An arch: two legs, and between them an upright strip over each straight part of the opening's curve. One
// walks through it along Z.
#include "core/geometry/solids/Pieces.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace diorama::solids {
namespace {

/// With fewer segments, the corners are meant to be seen.
constexpr int fewestSmoothSegments = 8;

/// The upper half of an ellipse, as straight segments from left to right.
struct HalfEllipse {
    double halfWidth;
    double rise;
    double top;
    int segments;

    glm::dvec3 corner(int index) const {
        const auto angleOf = [&](int each) { return std::numbers::pi * each / segments; };
        // An odd number of segments has no corner at the crown, and must still reach the top.
        const double height = std::sin(angleOf(index)) / std::sin(angleOf(segments / 2));
        return {-halfWidth * std::cos(angleOf(index)), top + rise * (height - 1), 0};
    }

    /// It faces up for a `sign` of 1, and down for -1.
    Side side(int segment, Face face, double sign) const {
        const glm::dvec3 along = corner(segment + 1) - corner(segment);
        const Curve curve{{0, top - rise, 0}, {sign / (halfWidth * halfWidth), sign / (rise * rise), 0}};
        return {glm::dvec3(-along.y, along.x, 0) * sign, corner(segment), face,
                segments >= fewestSmoothSegments ? curve : Curve()};
    }
};

} // namespace

std::vector<Piece> archPieces(glm::dvec3 size, const ArchParameters& arch) {
    const double rise = std::min(arch.rise > 0 ? arch.rise : size.x / 2, size.y);
    const HalfEllipse outer{size.x / 2, rise, size.y / 2, arch.segments};
    const auto strip = [&](double left, double right) {
        Piece piece = boxSides(size);
        for (int segment = 0; segment < arch.segments && !arch.hasFlatTop; ++segment) {
            if (outer.corner(segment + 1).x >= left && outer.corner(segment).x <= right) {
                piece.push_back(outer.side(segment, Face::Top, 1));
            }
        }
        if (left > -outer.halfWidth) {
            piece.push_back({{-1, 0, 0}, {left, 0, 0}, Face::Inside});
        }
        if (right < outer.halfWidth) {
            piece.push_back({{1, 0, 0}, {right, 0, 0}, Face::Inside});
        }
        return piece;
    };
    const double halfOpening = outer.halfWidth - arch.thickness;
    const double openHeight = size.y - arch.thickness;
    if (halfOpening <= 0 || openHeight <= 0) {
        return {strip(-outer.halfWidth, outer.halfWidth)};
    }
    const HalfEllipse inner{halfOpening, std::min(rise * halfOpening / outer.halfWidth, openHeight),
                            outer.top - arch.thickness, arch.segments};
    std::vector<Piece> pieces{strip(-outer.halfWidth, inner.corner(0).x),
                              strip(inner.corner(arch.segments).x, outer.halfWidth)};
    for (int segment = 0; segment < arch.segments; ++segment) {
        pieces.push_back(strip(inner.corner(segment).x, inner.corner(segment + 1).x));
        pieces.back().push_back(inner.side(segment, Face::Inside, -1));
    }
    return pieces;
}

} // namespace diorama::solids
