#include "core/assets/MeshAssembly.h"

#include <glm/geometric.hpp>

namespace diorama {
namespace {

/// Which way the triangles at each vertex face, in sum.
std::vector<glm::vec3> facingsOf(const StoredPart& part) {
    std::vector<glm::vec3> facings(part.positions.size(), glm::vec3(0));
    for (size_t first = 0; first < part.indices.size(); first += 3) {
        const auto at = [&](size_t corner) { return part.positions[part.indices[first + corner]]; };
        const glm::vec3 facing = glm::cross(at(1) - at(0), at(2) - at(0));
        for (size_t corner = 0; corner < 3; ++corner) {
            facings[part.indices[first + corner]] += facing;
        }
    }
    return facings;
}

/// Keeps an attribute that only some parts have in step with the vertices.
template <typename T>
void appendSparse(std::vector<T>& all, size_t firstVertex, const std::vector<T>& more, T filler) {
    if (!more.empty()) {
        all.resize(firstVertex, filler);
        all.insert(all.end(), more.begin(), more.end());
    }
}

} // namespace

std::vector<glm::vec2> uvsOf(const StoredPart& part, const Bounds& meshBounds) {
    if (!part.uvs.empty()) {
        return part.uvs;
    }
    const std::vector<glm::vec3> facings = part.normals.empty() ? facingsOf(part) : part.normals;
    const glm::dvec3 size = glm::max(meshBounds.size(), 1e-30);
    std::vector<glm::vec2> uvs(part.positions.size());
    for (size_t index = 0; index < uvs.size(); ++index) {
        uvs[index] =
            boxProjection((glm::dvec3(part.positions[index]) - meshBounds.center()) / size, facings[index]);
    }
    return uvs;
}

Mesh assemble(const StoredMesh& stored) {
    constexpr glm::u16vec4 white(65535);
    Mesh mesh{.bounds = stored.bounds()};
    mesh.indices.reserve(size_t(stored.triangleCount()) * 3);
    for (const StoredPart& part : stored.parts) {
        const size_t first = mesh.vertices.size();
        const std::vector<glm::vec2> uvs = uvsOf(part, mesh.bounds);
        mesh.vertices.resize(first + uvs.size());
        for (size_t index = 0; index < uvs.size(); ++index) {
            const glm::vec3 normal = part.normals.empty() ? glm::vec3(0) : part.normals[index];
            mesh.vertices[first + index] = {part.positions[index], normal, uvs[index]};
        }
        appendSparse(mesh.colors, first, part.colors, white);
        appendSparse(mesh.secondUvs, first, part.secondUvs, glm::vec2(0));
        mesh.parts.push_back(
            {quint32(mesh.indices.size()), quint32(part.indices.size()), asDrawn(part.material)});
        for (quint32 index : part.indices) {
            mesh.indices.push_back(quint32(first) + index);
        }
    }
    mesh.colors.resize(mesh.colors.empty() ? 0 : mesh.vertices.size(), white);
    mesh.secondUvs.resize(mesh.secondUvs.empty() ? 0 : mesh.vertices.size(), glm::vec2(0));
    mesh.tree = TriangleTree(mesh);
    return mesh;
}

StoredMesh storedShape(Kind shape) {
    const Mesh& mesh = *meshOf(shape);
    StoredPart part{.material = mesh.parts.front().material, .indices = mesh.indices};
    for (const auto& [position, normal, uv] : mesh.vertices) {
        part.positions.push_back(position);
        part.normals.push_back(normal);
        part.uvs.push_back(uv);
    }
    return {labelOf(shape), {std::move(part)}};
}

} // namespace diorama
