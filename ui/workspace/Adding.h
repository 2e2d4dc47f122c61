// Where new things land.
#pragma once

#include "core/scene/Bounds.h"

namespace diorama {

class Workspace;

/// The offset that stands something of this extent on what is in the middle of the view.
glm::dvec3 landingOffset(Workspace& workspace, const Bounds& extent);

} // namespace diorama
