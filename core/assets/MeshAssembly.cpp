#include "core/assets/MeshAssembly.h"

#include <glm/geometric.hpp>

#include <span>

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
        mesh.parts.push_back({quint32(mesh.indices.size()), quint32(part.indices.size()), part.material});
        for (quint32 index : part.indices) {
            mesh.indices.push_back(quint32(first) + index);
        }
    }
    mesh.colors.resize(mesh.colors.empty() ? 0 : mesh.vertices.size(), white);
    mesh.secondUvs.resize(mesh.secondUvs.empty() ? 0 : mesh.vertices.size(), glm::vec2(0));
    mesh.tree = TriangleTree(mesh);
    return mesh;
}

StoredMesh storedShape(const Mesh& shape, glm::vec3 stretch) {
    constexpr auto unused = std::numeric_limits<quint32>::max();
    const glm::dvec3 size = stretch;
    // Cofactors need no division, so a shape that is pressed flat keeps the normals of its flat sides.
    const glm::dvec3 cofactors(size.y * size.z, size.z * size.x, size.x * size.y);
    StoredMesh stored;
    for (const MeshPart& run : shape.parts) {
        StoredPart& part = stored.parts.emplace_back(StoredPart{.material = run.material});
        std::vector<quint32> places(shape.vertices.size(), unused);
        for (quint32 index : std::span(shape.indices).subspan(run.firstIndex, run.indexCount)) {
            if (places[index] == unused) {
                const auto& [position, normal, uv] = shape.vertices[index];
                const glm::dvec3 stretched = glm::dvec3(normal) * cofactors;
                places[index] = quint32(part.positions.size());
                // Adding zero turns -0 into 0, for readers that match vertices by their bytes.
                part.positions.push_back(position * stretch + 0.0F);
                part.normals.push_back(glm::length(stretched) > 0 ? glm::vec3(glm::normalize(stretched))
                                                                  : normal);
                part.uvs.push_back(shape.uvAxes.empty() ? uv : repeatedUv(uv, shape.uvAxes[index], stretch));
            }
            part.indices.push_back(places[index]);
        }
    }
    return stored;
}

} // namespace diorama
