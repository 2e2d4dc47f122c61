// One shape as the shaders read it: see resources/shaders/shape.vert.
#pragma once

#include "core/scene/Node.h"

namespace diorama::drawing {

struct Instance {
    /// The first three rows of the matrix from its mesh to the world.
    glm::mat3x4 rows{0};
    /// Linear, with the opacity last. These three are negative where a model's own or a material's show.
    glm::vec4 color{0};
    float metallic = 0;
    float roughness = 0;
    float emission = 0;
    /// How wide a dot stands in for it from afar, in metres.
    float speckWidth = 0;
    /// The part of the matrix that is a shape's size, with which its pictures repeat. The last number is
    /// unused.
    glm::vec4 stretch{1};

    bool operator==(const Instance&) const = default;
};

Instance instanceOf(const Node& shape, const glm::dmat4& world);
/// Sets just its colour, metallic, roughness and emission.
void paint(Instance& instance, const Node& shape);

} // namespace diorama::drawing
