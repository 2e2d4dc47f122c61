// Makes the surfaces of round shapes, by revolving an outline around the Y axis.
#pragma once

#include "core/geometry/Mesh.h"

namespace diorama::shapes {

/// A point of an outline in the plane through the Y axis: x is the distance from the axis.
struct OutlinePoint {
    glm::vec2 position;
    glm::vec2 normal;
    /// From 0 at a picture's top to 1 at its bottom.
    float pictureRow;
};

using Outline = std::vector<OutlinePoint>;

/// Part of a circle of `steps` steps whose centre is `offset` from the axis.
Outline arc(float offset, float radius, int from, int to, int steps);
Outline straight(glm::vec2 from, glm::vec2 to);

/// The outline runs from bottom to top.
void addRevolved(Mesh& mesh, const Outline& outline, int segments);

} // namespace diorama::shapes
