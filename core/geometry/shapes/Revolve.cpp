#include "core/geometry/shapes/Revolve.h"

#include "core/geometry/shapes/Faces.h"

#include <glm/geometric.hpp>

#include <numbers>

namespace diorama::shapes {
namespace {

/// A picture goes once around a unit shape, and repeats as its mean width grows.
constexpr UvAxes aroundAndUp{{std::numbers::sqrt2 / 2, 0, std::numbers::sqrt2 / 2}, {0, 1, 0}};

/// Exact at the quarter turns, so that seams close and poles meet.
glm::vec2 onCircle(int step, int steps) {
    const double angle = 2 * std::numbers::pi * step / steps;
    return glm::round(glm::dvec2(std::cos(angle), std::sin(angle)) * 1e9) / 1e9;
}

} // namespace

Outline arc(float offset, float radius, int from, int to, int steps) {
    Outline outline;
    for (int step = from; step <= to; ++step) {
        const glm::vec2 outward = onCircle(step, steps);
        outline.push_back(
            {glm::vec2(offset, 0) + outward * radius, outward, float(to - step) / float(to - from)});
    }
    return outline;
}

Outline straight(glm::vec2 from, glm::vec2 to) {
    const glm::vec2 normal = glm::normalize(glm::vec2(to.y - from.y, from.x - to.x));
    return {{from, normal, 0.5F - from.y}, {to, normal, 0.5F - to.y}};
}

void addRevolved(Mesh& mesh, const Outline& outline, int segments) {
    const auto first = quint32(mesh.vertices.size());
    const bool isCap = outline.front().normal == outline.back().normal && outline.front().normal.x == 0;
    for (const auto& [position, normal, pictureRow] : outline) {
        // A picture's edges meet at the back, where the ring has a vertex for each.
        for (int segment = 0; segment <= segments; ++segment) {
            const glm::vec2 around = -onCircle(segment, segments);
            const glm::vec3 point(position.x * around.y, position.y, position.x * around.x);
            const glm::vec3 facing(normal.x * around.y, normal.y, normal.x * around.x);
            const glm::vec2 uv(float(segment) / float(segments), pictureRow);
            mesh.vertices.push_back({point, facing, isCap ? boxProjection(point, facing) : uv});
            mesh.uvAxes.push_back(isCap ? uvAxesOf(facing) : aroundAndUp);
        }
    }
    for (int row = 0; row + 1 < std::ssize(outline); ++row) {
        const auto at = [&](int up, int segment) {
            return first + quint32((row + up) * (segments + 1) + segment);
        };
        for (int segment = 0; segment < segments; ++segment) {
            addTriangle(mesh, at(0, segment), at(0, segment + 1), at(1, segment + 1));
            addTriangle(mesh, at(0, segment), at(1, segment + 1), at(1, segment));
        }
    }
}

} // namespace diorama::shapes
