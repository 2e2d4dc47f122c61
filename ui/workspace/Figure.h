// A person who is drawn in the scene and is no part of it: the figure for scale, or someone who walks.
#pragma once

#include <glm/vec3.hpp>

namespace diorama {

/// In metres.
inline constexpr double usualFigureHeight = 1.8;

struct Figure {
    glm::dvec3 feet{0};
    /// In degrees to the left of -Z.
    double heading = 0;
    double height = usualFigureHeight;

    bool operator==(const Figure&) const = default;
};

} // namespace diorama
