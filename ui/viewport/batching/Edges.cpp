#include "ui/viewport/batching/Edges.h"

#include <glm/geometric.hpp>

#include <array>
#include <map>

namespace diorama::drawing {

std::vector<quint32> edgesOf(const Mesh& mesh) {
    std::vector<quint32> lines;
    if (mesh.triangleCount() > maxTidiedTriangles) {
        for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            lines.insert(lines.end(),
                         {mesh.indices[corner], mesh.indices[corner - corner % 3 + (corner + 1) % 3]});
        }
        return lines;
    }
    // Faces that meet at a crease have vertices of their own, so vertices are matched by position.
    std::map<std::array<float, 3>, quint32> firstAt;
    const auto welded = [&](size_t corner) {
        const glm::vec3 at = mesh.vertices[mesh.indices[corner]].position;
        return firstAt.try_emplace({at.x, at.y, at.z}, mesh.indices[corner]).first->second;
    };
    const auto at = [&](quint32 index) { return mesh.vertices[index].position; };

    std::map<std::pair<quint32, quint32>, glm::vec3> normalBeside;
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::array corners{welded(first), welded(first + 1), welded(first + 2)};
        const glm::vec3 normal =
            glm::normalize(glm::cross(at(corners[1]) - at(corners[0]), at(corners[2]) - at(corners[0])));
        for (size_t side = 0; side < 3; ++side) {
            const auto [edge, isNew] =
                normalBeside.try_emplace(std::minmax(corners[side], corners[(side + 1) % 3]), normal);
            if (!isNew && glm::dot(edge->second, normal) > 0.99999F) {
                normalBeside.erase(edge);
            }
        }
    }
    for (const auto& edge : normalBeside) {
        lines.insert(lines.end(), {edge.first.first, edge.first.second});
    }
    return lines;
}

} // namespace diorama::drawing
