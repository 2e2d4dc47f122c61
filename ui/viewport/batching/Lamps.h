// The lights of a scene that matter most to one view.
#pragma once

#include "ui/viewport/batching/Frustum.h"
#include "ui/viewport/batching/Instances.h"

namespace diorama::drawing {

/// As in resources/shaders/surface.frag.
inline constexpr int maxLamps = 32;

struct Lamp {
    Key key = noKey;
    bool isDirectional = false;
    glm::dvec3 position{0};
    glm::dvec3 forward{0, 0, -1};
    /// Linear, times the intensity.
    glm::vec3 light{0};
    float range = 0;
    /// The cosines of the angles from `forward` at which it ends, and at which it is whole.
    float coneEdge = -2;
    float coneCore = -1;
};

/// Of those whose range reaches into the view: directional lights, then the brightest as seen from the eye.
std::vector<Lamp> chooseLamps(const Instances& instances, const Frustum& frustum, int limit);

/// Where a light or camera points, also when it is scaled to nothing.
glm::dvec3 forwardOf(const glm::dmat4& world);

} // namespace diorama::drawing
