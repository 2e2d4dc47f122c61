// The lights of a scene that matter most to one view.
#pragma once

#include "ui/viewport/batching/Frustum.h"
#include "ui/viewport/batching/Instances.h"

namespace diorama::drawing {

/// As in resources/shaders/shading.glsl.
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
    /// How much of the picture's light it gives, roughly and in no unit.
    double weight = 0;
    /// In the lamps' shadow map, if it has one.
    int row = -1;

    bool hasShadows() const { return row >= 0; }
};

/// Those whose range reaches into the view: directional lights, then the others by falling weight.
std::vector<Lamp> rankLamps(const Instances& instances, const Frustum& frustum,
                            std::optional<double> cutAway = {});

/// As many of the ranked lamps as may shine: directional lights, those with shadows, and then the rest. Those
/// with shadows come first in the result.
std::vector<Lamp> chooseLamps(std::vector<Lamp> ranked, int limit);

/// Where a light or camera points, also when it is scaled to nothing.
glm::dvec3 forwardOf(const glm::dmat4& world);

} // namespace diorama::drawing
