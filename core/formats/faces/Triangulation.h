// Cuts a face with any number of corners into triangles.
#pragma once

#include <QtGlobal>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <span>
#include <vector>

namespace diorama {

/// Positive if the way from `from` over `over` to `to` turns left.
inline double turnAt(glm::dvec2 from, glm::dvec2 over, glm::dvec2 to) {
    return (over.x - from.x) * (to.y - from.y) - (over.y - from.y) * (to.x - from.x);
}

/// It points the way that the face does, and its length is twice the face's area.
glm::dvec3 areaNormalOf(std::span<const glm::dvec3> corners);

/// Sets `indices` to three for each triangle. A face of n corners gives n - 2 triangles, wound as it is. It
/// may be concave, and may reach a hole by an edge that it runs along twice.
void triangulate(std::span<const glm::dvec3> corners, std::vector<quint32>& indices);

} // namespace diorama
