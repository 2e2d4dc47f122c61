// The convex hull of some points, or of a mesh.
#pragma once

#include "core/geometry/Mesh.h"

#include <optional>

namespace diorama {

/// With this many, a ball's hull is less than half a percent inside it.
inline constexpr size_t maxHullCorners = 506;

/// The vertices that reach farthest, each in one of that many directions. The mesh has triangles and a tree.
std::vector<glm::dvec3> outermostVerticesOf(const Mesh& mesh);

/// It is closed, and its vertices are its corners, once each. Nothing for points that lie in a plane.
std::optional<Mesh> convexHullOf(const std::vector<glm::vec3>& points);
/// It is exact for a mesh with up to `maxHullCorners` corners, and otherwise that of the outermost vertices.
std::optional<Mesh> convexHullOf(const Mesh& mesh);

} // namespace diorama
