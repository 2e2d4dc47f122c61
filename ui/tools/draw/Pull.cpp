#include "ui/tools/draw/Pull.h"

#include "ui/workspace/ViewCamera.h"

namespace diorama {

std::optional<double> Pull::distanceAt(const ViewCamera& camera, QPointF pixel) const {
    const glm::dvec3 sight = camera.rayThrough(camera.project(point).value_or(start)).direction;
    if (std::abs(glm::dot(sight, direction)) > 0.98) {
        return (start.y() - pixel.y()) * camera.metresPerPixel(point);
    }
    const glm::dvec3 facing = sight - direction * glm::dot(sight, direction);
    const auto met = meetPlane(camera.rayThrough(pixel), point, facing);
    return met ? std::optional(std::clamp(glm::dot(*met - point, direction), -longestDrawn, longestDrawn))
               : std::nullopt;
}

} // namespace diorama
