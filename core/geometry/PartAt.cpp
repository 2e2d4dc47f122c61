#include "core/geometry/PartAt.h"

#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

namespace diorama {
namespace {

/// From the triangle's plane, or from the line of a side that the point is beyond, whichever is more.
double gapToTriangle(glm::dvec3 point, const std::array<glm::dvec3, 3>& corners) {
    const glm::dvec3 across = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (glm::length(across) == 0) {
        return INFINITY;
    }
    const glm::dvec3 normal = glm::normalize(across);
    double gap = std::abs(glm::dot(point - corners[0], normal));
    for (size_t side = 0; side < 3; ++side) {
        const glm::dvec3 outwards =
            glm::normalize(glm::cross(corners[(side + 1) % 3] - corners[side], normal));
        gap = std::max(gap, glm::dot(point - corners[side], outwards));
    }
    return gap;
}

} // namespace

const MeshPart* partAt(const Mesh& mesh, const glm::dmat4& matrix, glm::dvec3 point) {
    const double reach = 1e-5 * glm::length(mesh.bounds.transformed(matrix).size());
    const auto cornerAt = [&](size_t index) {
        return glm::dvec3(matrix * glm::dvec4(mesh.vertices[mesh.indices[index]].position, 1));
    };
    double least = reach;
    size_t nearest = mesh.indices.size();
    mesh.tree.search(
        [&](const Bounds& box) {
            const Bounds placed = box.transformed(matrix);
            return glm::all(
                glm::lessThanEqual(glm::max(placed.min - point, point - placed.max), glm::dvec3(reach)));
        },
        [&](size_t index) {
            const double gap =
                gapToTriangle(point, {cornerAt(index), cornerAt(index + 1), cornerAt(index + 2)});
            if (gap < least) {
                least = gap;
                nearest = index;
            }
        });
    const auto part = std::ranges::find_if(mesh.parts, [&](const MeshPart& each) {
        return nearest >= each.firstIndex && nearest - each.firstIndex < each.indexCount;
    });
    return part == mesh.parts.end() ? nullptr : &*part;
}

} // namespace diorama
