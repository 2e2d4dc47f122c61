// Where a ray meets boxes, planes and triangles.
#pragma once

#include "core/geometry/Mesh.h"

#include <optional>

namespace diorama {

struct Ray {
    glm::dvec3 origin{0};
    /// Of length 1.
    glm::dvec3 direction{0, 0, -1};

    glm::dvec3 at(double distance) const { return origin + direction * distance; }
};

struct SurfaceHit {
    double distance = 0;
    glm::dvec3 point{0};
    /// Faces the ray.
    glm::dvec3 normal{0, 1, 0};
    /// The ray met the inner side of a face.
    bool isBack = false;
};

/// 0, 1 or 2: the axis along which the vector reaches furthest, either way.
int longestAxis(glm::dvec3 vector);

/// Zero for a ray that starts inside.
std::optional<double> distanceTo(const Ray& ray, const Bounds& box);
std::optional<glm::dvec3> meetPlane(const Ray& ray, glm::dvec3 point, glm::dvec3 normal);

/// Hits either side of a triangle, so a mirrored or flattened mesh is no special case.
std::optional<SurfaceHit> castRay(const Ray& ray, const Mesh& mesh, const glm::dmat4& matrix);

} // namespace diorama
