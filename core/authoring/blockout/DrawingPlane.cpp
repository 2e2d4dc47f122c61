#include "core/authoring/blockout/DrawingPlane.h"

#include "core/evaluate/solids/ShapeSurface.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace diorama {
namespace {

/// Rotations are floats, so the faces of a shape that is turned by a right angle are a hair off the axes.
glm::dvec3 straightened(glm::dvec3 direction) {
    const glm::dvec3 unit = glm::normalize(direction);
    return glm::normalize(unit * glm::dvec3(glm::greaterThan(glm::abs(unit), glm::dvec3(1e-5))) + 0.0);
}

} // namespace

DrawingPlane DrawingPlane::on(glm::dvec3 point, glm::dvec3 normal, glm::dvec3 along) {
    const glm::dvec3 out = straightened(normal);
    const bool isLevel = out.x == 0 && out.z == 0;
    const glm::dvec3 across =
        straightened(isLevel ? along * glm::dvec3(1, 0, 1) : glm::cross(glm::dvec3(0, 1, 0), out));
    return {out * glm::dot(point, out), {across, out, glm::cross(across, out)}};
}

bool DrawingPlane::isWall() const {
    return std::abs(normal().y) < 0.5;
}

glm::dmat3 DrawingPlane::uprightAxes() const {
    if (isWall()) {
        return {axes[0], -axes[2], axes[1]};
    }
    return normal().y > 0 ? axes : glm::dmat3(axes[0], -axes[1], -axes[2]);
}

glm::dvec3 DrawingPlane::pointAt(glm::dvec2 spot, double height) const {
    return origin + axes * glm::dvec3(spot.x, height, spot.y);
}

glm::dvec2 DrawingPlane::spotOf(glm::dvec3 point) const {
    return {glm::dot(point - origin, axes[0]), glm::dot(point - origin, axes[2])};
}

Bounds DrawingPlane::boundsOf(const Node& shape, const glm::dmat4& world) const {
    glm::dmat4 toWorld(axes);
    toWorld[3] = glm::dvec4(origin, 1);
    return sizeBoxOf(shape).transformed(glm::inverse(toWorld) * world);
}

Transform transformUnder(const glm::dmat4& parent, const glm::dmat3& axes, glm::dvec3 place) {
    glm::dmat4 world(axes);
    world[3] = glm::dvec4(place, 1);
    const glm::dmat4 local = glm::inverse(parent) * world;
    Transform transform = decompose(local).transform;
    transform.position = tidied(transform.position);
    if (glm::distance(transform.scale, glm::vec3(1)) < 1e-5F) {
        transform.scale = glm::vec3(1);
    }
    return transform;
}

glm::vec3 tidied(glm::dvec3 metres) {
    // Adding zero turns -0 into 0.
    return glm::round(metres * 1e5) / 1e5 + 0.0;
}

} // namespace diorama
