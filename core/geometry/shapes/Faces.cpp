#include "core/geometry/shapes/Faces.h"

#include <glm/geometric.hpp>

namespace diorama::shapes {

void addTriangle(Mesh& mesh, quint32 a, quint32 b, quint32 c) {
    const auto at = [&](quint32 index) { return mesh.vertices[index].position; };
    if (at(a) != at(b) && at(b) != at(c) && at(c) != at(a)) {
        mesh.indices.insert(mesh.indices.end(), {a, b, c});
    }
}

void addSquare(Mesh& mesh, glm::vec3 center, glm::vec3 normal) {
    const glm::vec3 across(normal.y, normal.z, normal.x);
    const glm::vec3 up = glm::cross(normal, across);
    const auto first = quint32(mesh.vertices.size());
    for (glm::vec2 corner : {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(1, 1), glm::vec2(-1, 1)}) {
        const glm::vec3 point = center + (across * corner.x + up * corner.y) / 2.0F;
        mesh.vertices.push_back({point, normal, boxProjection(point, normal)});
        mesh.uvAxes.push_back(uvAxesOf(normal));
    }
    addTriangle(mesh, first, first + 1, first + 2);
    addTriangle(mesh, first, first + 2, first + 3);
}

} // namespace diorama::shapes
