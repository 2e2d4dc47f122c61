#include "ui/viewport/batching/Instance.h"

#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/geometry/Mesh.h"

#include <glm/geometric.hpp>

namespace diorama::drawing {

Instance instanceOf(const Node& shape, const glm::dmat4& world) {
    const glm::dmat3 axes(world);
    const glm::dvec3 sides =
        boundsOf(shape).size() * glm::dvec3(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    const double meanFace = (sides.x * sides.y + sides.y * sides.z + sides.z * sides.x) / 3;
    Instance instance{.rows = glm::mat3x4(glm::transpose(meshMatrix(shape, world))),
                      .speckWidth = float(std::sqrt(meanFace)),
                      .stretch = {stretchOf(shape), 1}};
    paint(instance, shape);
    return instance;
}

void paint(Instance& instance, const Node& shape) {
    const Material unset{.color = {-1, -1, -1, 1}, .metallic = -1, .roughness = -1};
    // Over a material, a shape's defaults leave what lies beneath as it is, as a model's always do.
    const Material overrides = shape.has(Field::Material) || shape.has(Field::Materials)
                                   ? materialOf(shape.as(Kind::Mesh), unset)
                                   : materialOf(shape, unset);
    instance.color = overrides.color;
    instance.metallic = overrides.metallic;
    instance.roughness = overrides.roughness;
    instance.emission = shape.get<float>(Field::Emission);
}

} // namespace diorama::drawing
