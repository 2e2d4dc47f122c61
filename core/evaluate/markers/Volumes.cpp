#include "core/evaluate/markers/Volumes.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <numbers>

namespace diorama {
namespace {

const Mesh& unitMeshOfVolume(const Node& volume, Detail detail) {
    return *meshOf(isSphereVolume(volume) ? Kind::Sphere : Kind::Box, detail);
}

glm::dvec3 turnedToAxis(int axis, double along, double one, double other) {
    glm::dvec3 point(0);
    point[axis] = along;
    point[(axis + 1) % 3] = one;
    point[(axis + 2) % 3] = other;
    return point;
}

std::vector<glm::dvec3> placedBelow(std::vector<glm::dvec3> points, const glm::dmat4& matrix,
                                    std::optional<double> top) {
    for (glm::dvec3& point : points) {
        point = matrix * glm::dvec4(point, 1);
        point.y = std::min(point.y, top.value_or(point.y));
    }
    return points;
}

} // namespace

bool isSphereVolume(const Node& node) {
    return node.kind == Kind::Volume && node.get<QString>(Field::Form) == u"sphere";
}

glm::vec3 sizeOfVolume(const Node& volume) {
    const auto size = volume.get<glm::vec3>(Field::Size);
    return isSphereVolume(volume) ? glm::vec3(std::max({size.x, size.y, size.z})) : size;
}

glm::dmat4 volumeMatrix(const Node& volume, const glm::dmat4& world) {
    return glm::scale(glm::translate(world, glm::dvec3(volume.get<glm::vec3>(Field::Centre))),
                      glm::dvec3(sizeOfVolume(volume)));
}

std::vector<glm::dvec3> outlineOfVolume(const Node& volume, const glm::dmat4& world,
                                        std::optional<double> top) {
    const bool isSphere = isSphereVolume(volume);
    const int pieces = isSphere ? 48 : 4;
    std::vector<glm::dvec3> ends;
    for (int axis = 0; axis < 3; ++axis) {
        for (int piece = 0; piece < pieces; ++piece) {
            for (int end = 0; end < 2; ++end) {
                const double angle = 2 * std::numbers::pi * (piece + end) / pieces;
                ends.push_back(isSphere
                                   ? turnedToAxis(axis, 0, std::cos(angle) / 2, std::sin(angle) / 2)
                                   : turnedToAxis(axis, end - 0.5, (piece & 1) - 0.5, (piece >> 1) - 0.5));
            }
        }
    }
    return placedBelow(std::move(ends), volumeMatrix(volume, world), top);
}

std::vector<glm::dvec3> facesOfVolume(const Node& volume, const glm::dmat4& world, Detail detail,
                                      std::optional<double> top) {
    const Mesh& mesh = unitMeshOfVolume(volume, detail);
    std::vector<glm::dvec3> corners;
    corners.reserve(mesh.indices.size());
    for (const auto index : mesh.indices) {
        corners.emplace_back(mesh.vertices[index].position);
    }
    return placedBelow(std::move(corners), volumeMatrix(volume, world), top);
}

std::optional<SurfaceHit> entryIntoVolume(const Ray& ray, const Node& volume, const glm::dmat4& world) {
    const auto hit = castRay(ray, unitMeshOfVolume(volume, Detail::Full), volumeMatrix(volume, world));
    return hit && !hit->isBack ? hit : std::nullopt;
}

} // namespace diorama
