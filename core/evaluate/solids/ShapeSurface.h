// A shape node's triangles, outline and convex pieces. For its cuts to count, the node is from a shown scene.
#pragma once

#include "core/geometry/Mesh.h"
#include "core/scene/Node.h"

namespace diorama {

/// Also of a road, or a chunk of a terrain. It has no triangles for a cut, where cuts leave nothing, or for a
/// terrain's own node. Null for a model, and for a node with no surface.
std::shared_ptr<const Mesh> meshOfShape(const Node& node);

/// What a node's mesh is stretched by: a shape's size, or 1 where the mesh has its size already.
glm::vec3 stretchOf(const Node& node);
/// From a node's mesh to the world, given the node's own world matrix.
glm::dmat4 meshMatrix(const Node& node, const glm::dmat4& world);

/// In the world, given the node's world matrix: a shape's centre, and any other node's origin.
glm::dvec3 middleOf(const Node& node, const glm::dmat4& world);

/// Around a shape as if it were uncut and no cut, or around a volume, in its own space.
Bounds sizeBoxOf(const Node& shape);

/// The two ends of each line of a cut's outline, less what is above `top`.
std::vector<glm::dvec3> outlineOfCut(const Node& cut, const glm::dmat4& world,
                                     std::optional<double> top = {});

/// The corners of convex pieces that fill a solid, in its own space, for colliders. Empty for a cut or for a
/// node that is no solid, and nothing where the cuts are too intricate.
std::optional<std::vector<std::vector<glm::vec3>>> hullsOfShape(const Node& node);

} // namespace diorama
