// Random solids, and checks of a surface against the formulas of its shapes, which share no code with the
// cutting.
#pragma once

#include "core/geometry/Mesh.h"
#include "core/geometry/solids/Solid.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <array>
#include <map>
#include <numbers>
#include <random>
#include <set>

namespace diorama::test {

/// Triangles, each with its own three corners.
using Soup = std::vector<std::array<glm::dvec3, 3>>;

inline Soup soupOf(const Mesh& mesh) {
    Soup soup(size_t(mesh.triangleCount()));
    for (size_t index = 0; index < mesh.indices.size(); ++index) {
        soup[index / 3][index % 3] = mesh.vertices[mesh.indices[index]].position;
    }
    return soup;
}

inline double volumeOf(const Soup& soup) {
    double volume = 0;
    for (const auto& [a, b, c] : soup) {
        volume += glm::dot(a - soup[0][0], glm::cross(b - a, c - a)) / 6;
    }
    return volume;
}

inline double areaOf(const Soup& soup) {
    double area = 0;
    for (const auto& [a, b, c] : soup) {
        area += glm::length(glm::cross(b - a, c - a)) / 2;
    }
    return area;
}

/// Those that are run along more often one way than the other, with corners matched exactly. Both a crack and
/// a T-junction leave some.
inline int countOpenEdges(const Soup& soup) {
    using Point = std::tuple<double, double, double>;
    std::map<std::pair<Point, Point>, int> balances;
    for (const auto& corners : soup) {
        for (size_t index = 0; index < 3; ++index) {
            const auto pointAt = [&](size_t at) {
                return Point(corners[at].x, corners[at].y, corners[at].z);
            };
            const Point from = pointAt(index);
            const Point to = pointAt((index + 1) % 3);
            balances[std::minmax(from, to)] += int(from < to) - int(to < from);
        }
    }
    return int(std::ranges::count_if(balances, [](const auto& edge) { return edge.second != 0; }));
}

/// Those lower than `height`, with which a T-junction could be stopped up unseen.
inline int countFlatTriangles(const Soup& soup, double height) {
    return int(std::ranges::count_if(soup, [&](const auto& corners) {
        const auto& [a, b, c] = corners;
        const double base = std::max({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)});
        return glm::length(glm::cross(b - a, c - a)) <= height * base;
    }));
}

/// Round shapes are taken as truly round, so they are up to 1% wider than their triangles.
inline bool isInShape(const Shape& shape, glm::dvec3 point) {
    const glm::dvec3 size = shape.size;
    const glm::dvec3 unit = point / size;
    if (!(std::abs(unit.x) < 0.5 && std::abs(unit.y) < 0.5 && std::abs(unit.z) < 0.5)) {
        return false;
    }
    const auto isUnderArc = [&](double halfWidth, double rise, double top) {
        return std::hypot(point.x / halfWidth, std::max(0.0, point.y - top + rise) / rise) < 1;
    };
    switch (shape.kind) {
    case Kind::Sphere:
        return glm::length(unit) < 0.5;
    case Kind::Cylinder:
        return std::hypot(unit.x, unit.z) < 0.5;
    case Kind::Cone:
        return std::hypot(unit.x, unit.z) < (0.5 - unit.y) / 2;
    case Kind::Wedge:
        return unit.y < -unit.z;
    case Kind::Stairs:
        return unit.y + 0.5 < std::ceil((0.5 - unit.z) * shape.steps) / shape.steps;
    case Kind::Arch: {
        const double rise = std::min(shape.arch.rise > 0 ? shape.arch.rise : size.x / 2, size.y);
        const double half = size.x / 2 - shape.arch.thickness;
        const double innerRise = std::min(rise * half / (size.x / 2), size.y - shape.arch.thickness);
        const bool isOpen = innerRise > 0 && isUnderArc(half, innerRise, size.y / 2 - shape.arch.thickness);
        return !isOpen && (shape.arch.hasFlatTop || isUnderArc(size.x / 2, rise, size.y / 2));
    }
    default:
        return true;
    }
}

/// Answers for many points, with the matrices inverted once.
class SolidFormula {
public:
    explicit SolidFormula(const Solid& solid)
        : m_shape(solid.shape), m_inverse(glm::inverse(solid.placement)),
          m_cuts(solid.cuts.begin(), solid.cuts.end()) {}

    bool contains(glm::dvec3 point) const {
        const glm::dvec3 own = m_inverse * glm::dvec4(point, 1);
        return isInShape(m_shape, own) &&
               std::ranges::none_of(m_cuts, [&](const SolidFormula& cut) { return cut.contains(own); });
    }

    /// From points that are spread evenly through the shape's box, as a share of that box.
    double filledShare(int points) const {
        const glm::dvec3 stride(0.8191725133961645, 0.6710436067037893, 0.5497004779019703);
        const glm::dmat4 placement = glm::inverse(m_inverse);
        int inside = 0;
        for (int index = 1; index <= points; ++index) {
            const glm::dvec3 point = (glm::fract(stride * double(index)) - 0.5) * glm::dvec3(m_shape.size);
            inside += contains(placement * glm::dvec4(point, 1)) ? 1 : 0;
        }
        return double(inside) / points;
    }

    /// The area of the triangles that do not have solid just behind them and none just in front. A short step
    /// finds a thin edge, and a long one a side that was snapped.
    double strayArea(const Soup& soup) const {
        double stray = 0;
        for (const auto& [a, b, c] : soup) {
            const glm::dvec3 facing = glm::cross(b - a, c - a);
            const glm::dvec3 within = a * 0.31 + b * 0.33 + c * 0.36;
            const bool isSurface = std::ranges::any_of(std::array{2e-4, 2e-5, 2e-6}, [&](double step) {
                const glm::dvec3 out = glm::normalize(facing) * step;
                return contains(within - out) && !contains(within + out);
            });
            stray += isSurface ? 0 : glm::length(facing) / 2;
        }
        return stray;
    }

private:
    Shape m_shape;
    glm::dmat4 m_inverse;
    std::vector<SolidFormula> m_cuts;
};

/// Its numbers are floats, as a node's are, and mostly on a grid of 0.1 m, which floats cannot hold. So its
/// sides are often flush, but only nearly.
class RandomSolids {
public:
    RandomSolids(unsigned seed, std::vector<Kind> kinds) : m_random(seed), m_kinds(std::move(kinds)) {}

    Shape shape(int largestInFifths) {
        Shape shape{m_kinds[size_t(below(int(m_kinds.size())))]};
        for (int axis = 0; axis < 3; ++axis) {
            shape.size[axis] = float(1 + below(largestInFifths)) * 0.2F;
        }
        shape.steps = shape.kind == Kind::Stairs ? 1 + below(6) : 0;
        if (shape.kind == Kind::Arch) {
            shape.arch = {float(1 + below(3)) * 0.1F, float(below(3)) * 0.2F, 23 + below(2), below(2) == 0};
        }
        return shape;
    }

    /// Unturned, or turned by eighths about one axis, or anyhow; and sometimes mirrored.
    std::tuple<glm::vec3, glm::quat, glm::vec3> pose() {
        glm::vec3 position;
        glm::vec3 angles(0);
        glm::vec3 scale(1);
        const int way = below(4);
        for (int axis = 0; axis < 3; ++axis) {
            position[axis] = float(below(9) - 4) * 0.1F;
            angles[axis] = way == 3 ? float(below(628)) / 100 : 0;
            scale[axis] = below(6) == 0 ? -1 : 1;
        }
        angles[below(3)] += way == 0 ? 0 : float(below(8)) * std::numbers::pi_v<float> / 4;
        return {position, glm::quat(angles), scale};
    }

    Solid solid(int mostCuts) {
        Solid solid{shape(8)};
        for (int count = 1 + below(mostCuts); count > 0; --count) {
            Solid& cut = solid.cuts.emplace_back(placedShape());
            if (below(5) == 0) {
                cut.cuts.push_back(placedShape());
            }
        }
        return solid;
    }

    int below(int limit) { return int(m_random() % unsigned(limit)); }

private:
    Solid placedShape() {
        const auto [position, rotation, scale] = pose();
        const glm::dmat4 turned =
            glm::translate(glm::dmat4(1), glm::dvec3(position)) * glm::mat4_cast(glm::dquat(rotation));
        return {shape(6), glm::scale(turned, glm::dvec3(scale))};
    }

    std::mt19937 m_random;
    std::vector<Kind> m_kinds;
};

} // namespace diorama::test
