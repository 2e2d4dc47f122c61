// The room that a volume takes up. A sphere has one diameter: the largest of its three sizes.
#pragma once

#include "core/geometry/RayCast.h"
#include "core/scene/Node.h"

namespace diorama {

bool isSphereVolume(const Node& node);

/// Along its own axes. A sphere's three are equal.
glm::vec3 sizeOfVolume(const Node& volume);

/// From a box or a sphere that is a metre across to the world, given the volume's world matrix.
glm::dmat4 volumeMatrix(const Node& volume, const glm::dmat4& world);

/// The two ends of each edge of a box, or of each piece of three circles around a sphere. What is above `top`
/// is pressed down to it.
std::vector<glm::dvec3> outlineOfVolume(const Node& volume, const glm::dmat4& world,
                                        std::optional<double> top = {});
/// The three corners of each triangle, likewise.
std::vector<glm::dvec3> facesOfVolume(const Node& volume, const glm::dmat4& world, Detail detail,
                                      std::optional<double> top = {});

/// Nothing if the ray misses it, or starts inside.
std::optional<SurfaceHit> entryIntoVolume(const Ray& ray, const Node& volume, const glm::dmat4& world);

} // namespace diorama
