#include "ui/viewport/batching/Instance.h"

#include "core/evaluate/NodeGeometry.h"
#include "core/geometry/Mesh.h"

#include <glm/geometric.hpp>

namespace diorama::drawing {

Instance instanceOf(const Node& shape, const glm::dmat4& world) {
    const glm::dmat3 axes(world);
    const glm::dvec3 sides =
        boundsOf(shape).size() * glm::dvec3(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    const double meanFace = (sides.x * sides.y + sides.y * sides.z + sides.z * sides.x) / 3;
    const Material overrides = materialOf(shape, {.color = {-1, -1, -1, 1}, .metallic = -1, .roughness = -1});
    return {.rows = glm::mat3x4(glm::transpose(world)),
            .color = overrides.color,
            .metallic = overrides.metallic,
            .roughness = overrides.roughness,
            .emission = shape.get<float>(Field::Emission),
            .speckWidth = float(std::sqrt(meanFace))};
}

} // namespace diorama::drawing
