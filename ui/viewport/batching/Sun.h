// Where the sun stands, and what its shadow maps cover.
#pragma once

#include "ui/viewport/batching/Frustum.h"

namespace diorama::drawing {

/// The heading turns about Y as a node's does: at 0 the sun is towards +Z, at 90 towards +X.
glm::dvec3 towardsSun(const Node& environment);

/// None, if there is nothing to shade; else a fine map around what is looked at, and if the scene reaches
/// beyond that, a wide one. They move in steps, so orbiting and small moves need no new maps. Their size is
/// left at one pixel.
std::vector<Frustum> shadowFrustums(const Node& environment, const Viewpoint& viewpoint,
                                    const Bounds& content);

} // namespace diorama::drawing
