// Makes a polygon with holes, such as a wall with its windows, into one loop that can be triangulated.
#pragma once

#include <glm/vec3.hpp>

#include <vector>

namespace diorama {

/// The work grows quickly with the corners, so a polygon that has holes may have no more than this in all.
inline constexpr size_t maxCornersWithHoles = 10'000;

/// The first loop is the outline, and the others are holes, wound either way. The result reaches each hole by
/// an edge that it runs along twice. It counts the corners through all the loops, one loop after another.
std::vector<size_t> joinHoles(const std::vector<std::vector<glm::dvec3>>& loops);

} // namespace diorama
