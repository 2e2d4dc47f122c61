#include "core/geometry/solids/Pieces.h"

#include "core/geometry/shapes/Generators.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace diorama::solids {
namespace {

using std::numbers::pi;

/// Adds the sides that a line of the unit shape's outline sweeps around the Y axis, where the uncut shape has
/// its triangles. Of each end, x is the distance from the axis.
void addBand(Piece& piece, glm::dvec3 size, glm::dvec2 from, glm::dvec2 to, Face face, const Curve& curve) {
    const double apothem = std::cos(pi / shapes::fullSegments);
    for (int segment = 0; segment < shapes::fullSegments; ++segment) {
        const double angle = 2 * pi * (segment + 0.5) / shapes::fullSegments;
        const glm::dvec3 outward(std::sin(angle), 0, std::cos(angle));
        const glm::dvec3 normal = outward * (to.y - from.y) + glm::dvec3(0, (from.x - to.x) * apothem, 0);
        const glm::dvec3 point = outward * from.x * apothem + glm::dvec3(0, from.y, 0);
        piece.push_back({normal / size, point * size, face, curve});
    }
}

/// Clipping is several times quicker if the first sides already give a rough form, and do not just go around
/// it.
Piece scattered(const Piece& piece) {
    Piece result;
    const size_t count = std::bit_ceil(piece.size());
    for (size_t step = 0; step < count; ++step) {
        // An odd stride visits every index, and one near the golden section spreads them evenly.
        if (const size_t index = step * (count * 618 / 1000 | 1U) % count; index < piece.size()) {
            result.push_back(piece[index]);
        }
    }
    return result;
}

Piece sphere(glm::dvec3 size) {
    constexpr int bands = shapes::fullSegments / 2;
    const auto onOutline = [](int band) {
        return glm::dvec2(std::sin(pi * band / bands), -std::cos(pi * band / bands)) / 2.0;
    };
    Piece piece;
    for (int band = 0; band < bands; ++band) {
        addBand(piece, size, onOutline(band), onOutline(band + 1), Face::Surface,
                {.weights = 1.0 / (size * size)});
    }
    return piece;
}

Piece cylinder(glm::dvec3 size) {
    Piece piece = boxSides(size, {Face::Front, Face::Back, Face::Left, Face::Right});
    addBand(piece, size, {0.5, -0.5}, {0.5, 0.5}, Face::Side,
            {.weights = glm::dvec3(1, 0, 1) / (size * size)});
    return piece;
}

Piece cone(glm::dvec3 size) {
    Piece piece = boxSides(size, {Face::Top, Face::Front, Face::Back, Face::Left, Face::Right});
    addBand(piece, size, {0.5, -0.5}, {0, 0.5}, Face::Side,
            {{0, size.y / 2, 0}, glm::dvec3(4, -1, 4) / (size * size)});
    return piece;
}

/// It rises towards the back, as stairs do.
Piece wedge(glm::dvec3 size) {
    Piece piece = boxSides(size, {Face::Top, Face::Front});
    piece.push_back({{0, size.z, size.y}, glm::dvec3(0), Face::Slope});
    return piece;
}

/// A column under each tread.
std::vector<Piece> stairs(glm::dvec3 size, int steps) {
    const auto footOf = [&](int step) {
        return glm::dvec3(0, double(step) / steps - 0.5, 0.5 - double(step) / steps) * size;
    };
    std::vector<Piece> pieces;
    for (int step = 0; step < steps; ++step) {
        Piece& piece = pieces.emplace_back(boxSides(size, {Face::Top, Face::Front, Face::Back}));
        piece.push_back({{0, 0, 1}, footOf(step), Face::Risers});
        piece.push_back({{0, 1, 0}, footOf(step + 1), Face::Treads});
        piece.push_back({{0, 0, -1}, footOf(step + 1), Face::Back});
    }
    return pieces;
}

} // namespace

Piece boxSides(glm::dvec3 size, std::initializer_list<Face> leftOut) {
    Piece piece;
    const auto add = [&](Face face, glm::dvec3 normal) {
        if (std::ranges::count(leftOut, face) == 0) {
            piece.push_back({normal, normal * size / 2.0, face});
        }
    };
    add(Face::Left, {-1, 0, 0});
    add(Face::Right, {1, 0, 0});
    add(Face::Bottom, {0, -1, 0});
    add(Face::Top, {0, 1, 0});
    add(Face::Back, {0, 0, -1});
    add(Face::Front, {0, 0, 1});
    return piece;
}

std::vector<Piece> piecesOf(const Shape& shape) {
    const glm::dvec3 size = shape.size;
    switch (shape.kind) {
    case Kind::Box:
        return {boxSides(size)};
    case Kind::Sphere:
        return {scattered(sphere(size))};
    case Kind::Cylinder:
        return {scattered(cylinder(size))};
    case Kind::Cone:
        return {scattered(cone(size))};
    case Kind::Wedge:
        return {wedge(size)};
    case Kind::Stairs:
        return stairs(size, shape.steps);
    case Kind::Arch:
        return archPieces(size, shape.arch);
    default:
        return {};
    }
}

} // namespace diorama::solids
