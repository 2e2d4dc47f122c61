// Where the sun stands, and what its shadow maps cover.
#pragma once

#include "ui/viewport/batching/Frustum.h"

namespace diorama::drawing {

class Instances;

inline constexpr size_t maxSunMaps = 3;

/// The heading turns about Y as a node's does: at 0 the sun is towards +Z, at 90 towards +X.
glm::dvec3 towardsSun(const Node& environment);

/// None, if there is nothing to shade; else a fine map around what is looked at, and if the scene reaches
/// beyond that, a wide one. They move in steps, so orbiting and small moves need no new maps. Their size is
/// left at one pixel.
///
/// A view across a terrain takes in ground both near and far, and gets up to three maps that lie ahead of the
/// eye. `toTerrain` is how far the eye is from one, if there is any.
std::vector<Frustum> shadowFrustums(const Node& environment, const Viewpoint& viewpoint,
                                    const Bounds& content, std::optional<double> toTerrain = {});

/// To the ground straight above or below the eye, or else to the nearest edge.
std::optional<double> distanceToTerrain(const Instances& instances, glm::dvec3 eye);

/// Where things have nearly vanished in fog, or 0 for none. The fog draws back from what the view
/// orbits, since a level that is framed from afar would otherwise be hidden whole.
double fogDistanceFrom(const Viewpoint& viewpoint, const Node& environment);

} // namespace diorama::drawing
