#include "ui/viewport/batching/LevelOfDetail.h"

#include <QHash>
#include <QSet>

namespace diorama::drawing {
namespace {

struct Clusters {
    /// For each vertex, an index into `expressions`.
    std::vector<quint32> ofVertex;
    /// Of the positions, with their number last.
    std::vector<glm::dvec4> sums;
};

Clusters clustersOf(const Mesh& mesh, int cells) {
    // A thin mesh gets flatter cells, so that a wall or a pole keeps both its sides.
    const glm::dvec3 size = mesh.bounds.size();
    const double longest = std::max({size.x, size.y, size.z, 1e-30});
    const glm::dvec3 cell = glm::max(glm::min(glm::dvec3(longest / cells), size / 3.0), 1e-30);
    Clusters clusters;
    QHash<quint32, quint32> indexOfCell;
    for (const Vertex& vertex : mesh.vertices) {
        const glm::uvec3 at =
            glm::clamp((glm::dvec3(vertex.position) - mesh.bounds.min) / cell + 0.5, 0.0, 255.0);
        const quint32 name = at.x | at.y << 8 | at.z << 16;
        auto entry = indexOfCell.constFind(name);
        if (entry == indexOfCell.cend()) {
            entry = indexOfCell.insert(name, quint32(clusters.sums.size()));
            clusters.sums.emplace_back(0);
        }
        clusters.ofVertex.push_back(*entry);
        clusters.sums[*entry] += glm::dvec4(vertex.position, 1);
    }
    return clusters;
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
    const Clusters clusters = clustersOf(mesh, cells);
    Mesh coarse{.bounds = mesh.bounds};
    QSet<std::pair<quint64, quint32>> kept;
    for (const MeshPart& part : mesh.parts) {
        const auto first = quint32(coarse.indices.size());
        for (size_t corner = part.firstIndex; corner < part.firstIndex + part.indexCount; corner += 3) {
            const std::span<const quint32> triangle(&mesh.indices[corner], 3);
            std::array<quint32, 3> ends{};
            std::ranges::transform(triangle, ends.begin(),
                                   [&](quint32 index) { return clusters.ofVertex[index]; });
            std::rotate(ends.begin(), std::ranges::min_element(ends), ends.end());
            const std::pair name{quint64{ends[0]} << 32 | ends[1], ends[2]};
            if (ends[0] == ends[1] || ends[1] == ends[2] || ends[2] == ends[0] || kept.contains(name)) {
                continue;
            }
            kept.insert(name);
            for (quint32 index : triangle) {
                const glm::dvec4& sum = clusters.sums[clusters.ofVertex[index]];
                appendVertex(coarse, mesh, index, sum / sum.w);
            }
        }
        coarse.parts.push_back({first, quint32(coarse.indices.size()) - first, part.material});
    }
    return coarse;
}

} // namespace diorama::drawing
