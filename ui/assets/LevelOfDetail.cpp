#include "ui/assets/LevelOfDetail.h"

#include "ui/assets/NearbySurface.h"

#include <glm/geometric.hpp>
#include <meshoptimizer.h>

#include <algorithm>
#include <span>

namespace diorama::drawing {
namespace {

/// Collapsing edges looks better than merging by a grid, but takes far longer, and the model waits for it.
constexpr qsizetype maxCollapsedTriangles = 30'000;
/// How far collapsing may move the surface, in cells.
constexpr float allowedError = 0.28F;

struct CoarseTriangle {
    TriangleCorners corners;
    /// The mesh's vertices, from which the corners take their colours and texture coordinates.
    std::array<quint32, 3> vertices;
};

/// Fewer would save next to nothing.
size_t enoughIndices(const Mesh& mesh, int cells) {
    return std::min(3 * size_t(cells) * size_t(cells), mesh.indices.size());
}

TriangleCorners positionsOf(const Mesh& mesh, std::span<const quint32> vertices) {
    return {mesh.vertices[vertices[0]].position, mesh.vertices[vertices[1]].position,
            mesh.vertices[vertices[2]].position};
}

/// Parts share no vertices.
std::vector<quint32> partOfEachVertex(const Mesh& mesh) {
    std::vector<quint32> parts(mesh.vertices.size());
    for (quint32 part = 0; part < mesh.parts.size(); ++part) {
        const MeshPart& run = mesh.parts[part];
        for (quint32 vertex : std::span(mesh.indices).subspan(run.firstIndex, run.indexCount)) {
            parts[vertex] = part;
        }
    }
    return parts;
}

/// Numbers the vertices so that those which differ only in their normals are one. meshoptimizer keeps to the
/// seams between the others, and would keep every edge of a flat-shaded mesh if its creases were seams too.
size_t weldVertices(const Mesh& mesh, const std::vector<quint32>& parts, std::vector<quint32>& weldedOf) {
    std::vector<meshopt_Stream> streams{{&mesh.vertices.front().position, sizeof(glm::vec3), sizeof(Vertex)},
                                        {&mesh.vertices.front().uv, sizeof(glm::vec2), sizeof(Vertex)},
                                        {parts.data(), sizeof(quint32), sizeof(quint32)}};
    if (!mesh.colors.empty()) {
        streams.push_back({mesh.colors.data(), sizeof(glm::u16vec4), sizeof(glm::u16vec4)});
    }
    if (!mesh.secondUvs.empty()) {
        streams.push_back({mesh.secondUvs.data(), sizeof(glm::vec2), sizeof(glm::vec2)});
    }
    weldedOf.resize(mesh.vertices.size());
    return meshopt_generateVertexRemapMulti(weldedOf.data(), mesh.indices.data(), mesh.indices.size(),
                                            weldedOf.size(), streams.data(), streams.size());
}

std::vector<CoarseTriangle> collapsedEdges(const Mesh& mesh, const std::vector<quint32>& parts, int cells) {
    std::vector<quint32> weldedOf;
    const size_t count = weldVertices(mesh, parts, weldedOf);
    std::vector<glm::vec3> positions(count);
    std::vector<quint32> vertexOf(count);
    std::vector<quint32> indices;
    for (quint32 vertex : mesh.indices) {
        indices.push_back(weldedOf[vertex]);
        positions[indices.back()] = mesh.vertices[vertex].position;
        vertexOf[indices.back()] = vertex;
    }
    std::vector<quint32> fewer(indices.size());
    fewer.resize(meshopt_simplify(fewer.data(), indices.data(), indices.size(), &positions.front().x, count,
                                  sizeof(glm::vec3), enoughIndices(mesh, cells), allowedError / float(cells),
                                  0, nullptr));
    std::vector<CoarseTriangle> triangles;
    for (size_t first = 0; first < fewer.size(); first += 3) {
        const std::array vertices{vertexOf[fewer[first]], vertexOf[fewer[first + 1]],
                                  vertexOf[fewer[first + 2]]};
        triangles.push_back({positionsOf(mesh, vertices), vertices});
    }
    return triangles;
}

/// This crosses seams, so corners that kept their own texture coordinates would smear other parts of the
/// picture over their triangle. Each triangle shows the patch of one that lies near it instead.
std::vector<CoarseTriangle> mergedByGrid(const Mesh& mesh, int cells) {
    std::vector<quint32> fewer(mesh.indices.size());
    fewer.resize(meshopt_simplifySloppy(
        fewer.data(), mesh.indices.data(), mesh.indices.size(), &mesh.vertices.front().position.x,
        mesh.vertices.size(), sizeof(Vertex), enoughIndices(mesh, cells), 1 / float(cells), nullptr));
    std::vector<CoarseTriangle> triangles;
    for (size_t first = 0; first < fewer.size(); first += 3) {
        const TriangleCorners corners = positionsOf(mesh, std::span(fewer).subspan(first));
        const size_t source = triangleNear(mesh, corners, glm::length(mesh.bounds.size()) / cells);
        triangles.push_back(
            {corners, {mesh.indices[source], mesh.indices[source + 1], mesh.indices[source + 2]}});
    }
    return triangles;
}

void appendTriangle(Mesh& to, const Mesh& from, const CoarseTriangle& triangle, bool isCollapsed) {
    for (size_t corner = 0; corner < 3; ++corner) {
        const quint32 index = triangle.vertices[corner];
        const Vertex& source = from.vertices[index];
        to.indices.push_back(quint32(to.vertices.size()));
        to.vertices.push_back({triangle.corners[corner],
                               isCollapsed ? normalAt(from, triangle.corners, corner) : source.normal,
                               source.uv});
        if (!from.colors.empty()) {
            to.colors.push_back(from.colors[index]);
        }
        if (!from.secondUvs.empty()) {
            to.secondUvs.push_back(from.secondUvs[index]);
        }
    }
}

} // namespace

Mesh coarsened(const Mesh& mesh, int cells) {
    // The vertices that remain do not move, so with fewer cells a round shape would shrink.
    cells = std::max(cells, cellsOf(Level::Coarse));
    // All parts are simplified as one, so that no cracks open between them.
    const std::vector<quint32> parts = partOfEachVertex(mesh);
    std::vector<CoarseTriangle> triangles;
    if (mesh.triangleCount() <= maxCollapsedTriangles) {
        triangles = collapsedEdges(mesh, parts, cells);
    }
    // Nothing collapses where seams meet, so a mesh with many of them stays far too large.
    const bool isCollapsed = !triangles.empty() && 3 * triangles.size() <= 5 * enoughIndices(mesh, cells);
    if (!isCollapsed) {
        triangles = mergedByGrid(mesh, cells);
    }
    const auto partOf = [&](const CoarseTriangle& triangle) { return parts[triangle.vertices[0]]; };
    std::ranges::stable_sort(triangles, {}, partOf);
    Mesh coarse{.bounds = mesh.bounds};
    auto next = triangles.cbegin();
    for (const MeshPart& part : mesh.parts) {
        const auto first = quint32(coarse.indices.size());
        for (; next != triangles.cend() && partOf(*next) == coarse.parts.size(); ++next) {
            appendTriangle(coarse, mesh, *next, isCollapsed);
        }
        coarse.parts.push_back({first, quint32(coarse.indices.size()) - first, part.material});
    }
    return coarse;
}

MeshWithLevels::MeshWithLevels(Mesh mesh, const std::stop_token& stop) : Mesh(std::move(mesh)) {
    for (Level level : {Level::Coarse, Level::Medium, Level::Fine}) {
        if (isWorthCoarsening(triangleCount(), level) && !stop.stop_requested()) {
            m_levels.emplace(level, coarsened(*this, cellsOf(level)));
        }
    }
}

const Mesh& MeshWithLevels::at(Level level) const {
    const auto found = m_levels.find(level);
    if (found == m_levels.end()) {
        return *this;
    }
    return found->second;
}

} // namespace diorama::drawing
