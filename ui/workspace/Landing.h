// Where new things land.
#pragma once

#include "core/geometry/Bounds.h"

namespace diorama {

class Workspace;

/// The offset that stands something of this extent on what is in the middle of the view.
glm::dvec3 landingOffset(Workspace& workspace, const Bounds& extent);

/// On the nearest crossing of the grid, at the same height.
glm::dvec3 snappedOnGround(glm::dvec3 point, double step);

} // namespace diorama
