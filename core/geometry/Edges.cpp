#include "core/geometry/Edges.h"

#include <glm/geometric.hpp>

#include <array>
#include <map>

namespace diorama {
namespace {

/// The cosines of the angle between two triangles above which they lie flat, and below which their edge is
/// sharp.
constexpr float flat = 0.99999F;
constexpr float sharp = 0.85F;

/// Leaves out an edge between two triangles where `isLeftOut(from, to, cosine)`.
template <typename Test>
std::vector<quint32> tidiedEdges(const Mesh& mesh, Test isLeftOut) {
    std::vector<quint32> lines;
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
            if (!isNew &&
                isLeftOut(at(edge->first.first), at(edge->first.second), glm::dot(edge->second, normal))) {
                normalBeside.erase(edge);
            }
        }
    }
    for (const auto& edge : normalBeside) {
        lines.insert(lines.end(), {edge.first.first, edge.first.second});
    }
    return lines;
}

} // namespace

std::vector<quint32> edgesOf(const Mesh& mesh) {
    if (mesh.triangleCount() <= maxTidiedTriangles) {
        return tidiedEdges(mesh, [](glm::vec3, glm::vec3, float cosine) { return cosine > flat; });
    }
    std::vector<quint32> lines;
    for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        lines.insert(lines.end(),
                     {mesh.indices[corner], mesh.indices[corner - corner % 3 + (corner + 1) % 3]});
    }
    return lines;
}

std::vector<quint32> outlineOf(const Mesh& shape) {
    const glm::vec3 slack = shape.bounds.size() * 1e-5;
    return tidiedEdges(shape, [&](glm::vec3 from, glm::vec3 to, float cosine) {
        const bool isAlongMiddle = glm::any(glm::lessThan(glm::abs(from) + glm::abs(to), slack));
        return cosine > (isAlongMiddle ? flat : sharp);
    });
}

} // namespace diorama
