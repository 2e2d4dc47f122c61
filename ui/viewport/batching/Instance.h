// One shape as the shaders read it: see resources/shaders/shape.vert.
#pragma once

#include "core/scene/Node.h"

namespace diorama::drawing {

struct Instance {
    /// The first three rows of the world matrix.
    glm::mat3x4 rows{0};
    /// Linear, with the opacity last. These three are negative where a model's own are not overridden.
    glm::vec4 color{0};
    float metallic = 0;
    float roughness = 0;
    float emission = 0;
    /// How wide a dot stands in for it from afar, in metres.
    float speckWidth = 0;

    bool operator==(const Instance&) const = default;
};

Instance instanceOf(const Node& shape, const glm::dmat4& world);

} // namespace diorama::drawing
