#include "ui/viewport/batching/LevelOfDetail.h"

#include "ui/viewport/batching/SourceVertices.h"

#include <glm/geometric.hpp>
#include <meshoptimizer.h>

#include <algorithm>

namespace diorama::drawing {
namespace {

/// Collapsing edges looks better than merging by a grid, but takes ten times as long, and a frame waits.
constexpr qsizetype maxCollapsedTriangles = 30'000;
/// How far collapsing may move the surface, in cells.
constexpr float allowedError = 0.25F;

/// Fewer are no quicker to draw.
size_t enoughIndices(const Mesh& mesh, int cells) {
    return std::min(size_t{3} * size_t(cells) * size_t(cells), mesh.indices.size());
}

std::vector<quint32> collapsedEdges(const Mesh& mesh, int cells) {
    // The faces of a flat-shaded mesh share no vertices until they are welded, and every one would stay.
    const meshopt_Stream stream{&mesh.vertices.front().position, sizeof(glm::vec3), sizeof(Vertex)};
    std::vector<quint32> weldedOf(mesh.vertices.size());
    const size_t count = meshopt_generateVertexRemapMulti(weldedOf.data(), mesh.indices.data(),
                                                          mesh.indices.size(), weldedOf.size(), &stream, 1);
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
    std::ranges::transform(fewer, fewer.begin(), [&](quint32 welded) { return vertexOf[welded]; });
    return fewer;
}

std::vector<quint32> mergedByGrid(const Mesh& mesh, int cells) {
    std::vector<quint32> fewer(mesh.indices.size());
    fewer.resize(meshopt_simplifySloppy(
        fewer.data(), mesh.indices.data(), mesh.indices.size(), &mesh.vertices.front().position.x,
        mesh.vertices.size(), sizeof(Vertex), enoughIndices(mesh, cells), 1 / float(cells), nullptr));
    return fewer;
}

std::vector<SourceVertices::Match> simplifiedTriangles(const Mesh& mesh, int cells) {
    const bool isSmall = mesh.triangleCount() <= maxCollapsedTriangles;
    std::vector<quint32> indices = isSmall ? collapsedEdges(mesh, cells) : std::vector<quint32>();
    // Edges that more than two faces share do not collapse, so some meshes stay far too large.
    if (!isSmall || indices.size() > 6 * enoughIndices(mesh, cells)) {
        indices = mergedByGrid(mesh, cells);
    }
    const SourceVertices sources(mesh, glm::length(mesh.bounds.size()) / cells,
                                 isSmall ? chartsOf(mesh) : Charts());
    std::vector<SourceVertices::Match> matches;
    for (size_t first = 0; first < indices.size(); first += 3) {
        const auto at = [&](size_t corner) { return mesh.vertices[indices[first + corner]].position; };
        matches.push_back(sources.match({at(0), at(1), at(2)}));
    }
    return matches;
}

void appendVertex(Mesh& to, const Mesh& from, quint32 index, glm::vec3 position) {
    to.indices.push_back(quint32(to.vertices.size()));
    to.vertices.push_back({position, from.vertices[index].normal, from.vertices[index].uv});
    if (!from.colors.empty()) {
        to.colors.push_back(from.colors[index]);
    }
    if (!from.secondUvs.empty()) {
        to.secondUvs.push_back(from.secondUvs[index]);
    }
}

} // namespace

Mesh coarsened(const Mesh& mesh, int cells) {
    std::vector<SourceVertices::Match> matches = simplifiedTriangles(mesh, cells);
    // All parts are simplified as one, so that no cracks open between them.
    std::ranges::sort(matches, {}, &SourceVertices::Match::firstIndex);
    Mesh coarse{.bounds = mesh.bounds};
    auto next = matches.cbegin();
    for (const MeshPart& part : mesh.parts) {
        const auto first = quint32(coarse.indices.size());
        for (; next != matches.cend() && next->firstIndex < part.firstIndex + part.indexCount; ++next) {
            for (size_t corner = 0; corner < 3; ++corner) {
                appendVertex(coarse, mesh, next->vertices[corner], next->positions[corner]);
            }
        }
        coarse.parts.push_back({first, quint32(coarse.indices.size()) - first, part.material});
    }
    return coarse;
}

} // namespace diorama::drawing
