#include "core/geometry/RayCast.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace diorama {
namespace {

std::optional<double> distanceToTriangle(const Ray& ray, glm::dvec3 corner, glm::dvec3 side,
                                         glm::dvec3 otherSide) {
    // A little slack, so that a ray along the edge between two triangles cannot slip through.
    constexpr double slack = 1e-9;
    const glm::dvec3 normal = glm::cross(side, otherSide);
    const double slope = -glm::dot(ray.direction, normal);
    const glm::dvec3 offset = ray.origin - corner;
    const glm::dvec3 swept = glm::cross(offset, ray.direction);
    const double along = glm::dot(otherSide, swept) / slope;
    const double across = -glm::dot(side, swept) / slope;
    const double distance = glm::dot(offset, normal) / slope;
    const bool isHit = along >= -slack && across >= -slack && along + across <= 1 + slack && distance >= 0;
    return isHit ? std::optional(distance) : std::nullopt;
}

} // namespace

int longestAxis(glm::dvec3 vector) {
    const glm::dvec3 reach = glm::abs(vector);
    return reach.x >= std::max(reach.y, reach.z) ? 0 : (reach.y >= reach.z ? 1 : 2);
}

std::optional<double> distanceTo(const Ray& ray, const Bounds& box) {
    if (box.isEmpty()) {
        return {};
    }
    double enter = 0;
    double leave = std::numeric_limits<double>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        const double low = box.min[axis] - ray.origin[axis];
        const double high = box.max[axis] - ray.origin[axis];
        if (const double speed = ray.direction[axis]; speed != 0) {
            enter = std::max(enter, (speed > 0 ? low : high) / speed);
            leave = std::min(leave, (speed > 0 ? high : low) / speed);
        } else if (low > 0 || high < 0) {
            return {};
        }
    }
    return enter <= leave * (1 + 1e-12) ? std::optional(enter) : std::nullopt;
}

std::optional<glm::dvec3> meetPlane(const Ray& ray, glm::dvec3 point, glm::dvec3 normal) {
    const double slope = glm::dot(ray.direction, normal);
    const double distance = glm::dot(point - ray.origin, normal) / slope;
    return std::abs(slope) > 1e-9 && distance >= 0 ? std::optional(ray.at(distance)) : std::nullopt;
}

std::optional<SurfaceHit> castRay(const Ray& ray, const Mesh& mesh, const glm::dmat4& matrix) {
    // The mesh is brought to the ray, because a flattened node's matrix has no inverse.
    const auto cornerAt = [&](size_t index) {
        return glm::dvec3(matrix * glm::dvec4(mesh.vertices[mesh.indices[index]].position, 1));
    };
    std::optional<SurfaceHit> nearest;
    mesh.tree.search(
        [&](const Bounds& box) {
            const auto distance = distanceTo(ray, box.transformed(matrix));
            return distance && (!nearest || *distance <= nearest->distance);
        },
        [&](size_t index) {
            const glm::dvec3 corner = cornerAt(index);
            const glm::dvec3 side = cornerAt(index + 1) - corner;
            const glm::dvec3 otherSide = cornerAt(index + 2) - corner;
            const auto distance = distanceToTriangle(ray, corner, side, otherSide);
            if (distance && (!nearest || *distance < nearest->distance)) {
                const glm::dvec3 normal = glm::normalize(glm::cross(side, otherSide));
                nearest = {*distance, ray.at(*distance), glm::faceforward(normal, ray.direction, normal),
                           glm::dot(normal, ray.direction) * glm::determinant(matrix) > 0};
            }
        });
    return nearest;
}

} // namespace diorama
