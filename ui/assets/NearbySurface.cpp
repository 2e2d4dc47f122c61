#include "ui/assets/NearbySurface.h"

#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <optional>

namespace diorama::drawing {
namespace {

TriangleCorners cornersAt(const Mesh& mesh, size_t first) {
    const auto at = [&](size_t step) { return mesh.vertices[mesh.indices[first + step]].position; };
    return {at(0), at(1), at(2)};
}

/// The normal, with twice the triangle's area as its length.
glm::dvec3 areaOf(const TriangleCorners& at) {
    return glm::cross(glm::dvec3(at[1] - at[0]), glm::dvec3(at[2] - at[0]));
}

/// How far the point is from the triangle along the normal, if the triangle lies there and faces that way.
std::optional<double> gapTo(const TriangleCorners& at, glm::dvec3 point, glm::dvec3 normal) {
    constexpr double leastCosine = 0.2;
    const glm::dvec3 area = areaOf(at);
    const double facing = glm::dot(area, normal);
    bool isOver = facing > leastCosine * glm::length(area);
    for (size_t side = 0; isOver && side < 3; ++side) {
        const glm::dvec3 edge = at[(side + 1) % 3] - at[side];
        isOver = glm::dot(glm::cross(edge, point - glm::dvec3(at[side])), normal) >= -1e-6 * facing;
    }
    return isOver ? std::optional(std::abs(glm::dot(area, glm::dvec3(at[0]) - point)) / facing)
                  : std::nullopt;
}

bool isWithin(const Bounds& box, glm::dvec3 point, glm::dvec3 margin) {
    return glm::all(glm::lessThanEqual(box.min, point + margin)) &&
           glm::all(glm::lessThanEqual(point - margin, box.max));
}

/// Visits the places in the mesh's indices whose vertices are at the point.
template <typename Visit>
void forEachCornerAt(const Mesh& mesh, glm::vec3 point, Visit visit) {
    mesh.tree.search([&](const Bounds& box) { return isWithin(box, point, glm::dvec3(0)); },
                     [&](size_t first) {
                         for (size_t place = first; place < first + 3; ++place) {
                             if (mesh.vertices[mesh.indices[place]].position == point) {
                                 visit(place);
                             }
                         }
                     });
}

std::optional<size_t> triangleUnder(const Mesh& mesh, glm::dvec3 point, glm::dvec3 normal, double reach) {
    std::optional<size_t> found;
    double leastGap = reach;
    mesh.tree.search(
        [&](const Bounds& box) { return isWithin(box, point, glm::abs(normal) * leastGap + reach * 1e-4); },
        [&](size_t first) {
            if (const auto gap = gapTo(cornersAt(mesh, first), point, normal); gap && *gap < leastGap) {
                leastGap = *gap;
                found = first;
            }
        });
    return found;
}

} // namespace

glm::vec3 normalAt(const Mesh& mesh, const TriangleCorners& corners, size_t corner) {
    constexpr float leastCosine = 0.5F;
    const glm::vec3 flat = glm::normalize(areaOf(corners));
    glm::vec3 best(0);
    forEachCornerAt(mesh, corners[corner], [&](size_t place) {
        const glm::vec3 normal = mesh.vertices[mesh.indices[place]].normal;
        if (glm::dot(normal, flat) > std::max(glm::dot(best, flat), leastCosine)) {
            best = normal;
        }
    });
    return best == glm::vec3(0) && std::isfinite(flat.x) ? flat : best;
}

size_t triangleNear(const Mesh& mesh, const TriangleCorners& corners, double reach) {
    constexpr double goodCosine = 0.7;
    const glm::dvec3 normal = glm::normalize(areaOf(corners));
    std::optional<size_t> best;
    double bestCosine = -1;
    forEachCornerAt(mesh, corners[0], [&](size_t place) {
        const size_t first = place - place % 3;
        const double cosine = glm::dot(glm::normalize(areaOf(cornersAt(mesh, first))), normal);
        if (!best || cosine > bestCosine) {
            best = first;
            bestCosine = std::max(bestCosine, cosine);
        }
    });
    const glm::dvec3 middle = glm::dvec3(corners[0] + corners[1] + corners[2]) / 3.0;
    const auto under = bestCosine < goodCosine ? triangleUnder(mesh, middle, normal, reach) : std::nullopt;
    return under.value_or(best.value_or(0));
}

} // namespace diorama::drawing
