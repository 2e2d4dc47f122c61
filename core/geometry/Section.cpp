#include "core/geometry/Section.h"

#include "core/geometry/RayCast.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>

namespace diorama {
namespace {

/// So that a section of many fine teeth cannot fill the memory.
constexpr size_t maxCrossings = 16 * maxSectionEdges;

bool isShell(const Mesh& mesh) {
    return std::ranges::any_of(mesh.parts, [](const MeshPart& part) { return part.material.isDoubleSided; });
}

/// Where the plane crosses one triangle.
struct SectionEdge {
    /// `from` has the lower Z.
    glm::dvec3 from;
    glm::dvec3 to;
    /// 1 if one enters the solid by crossing it towards +X, and -1 if one leaves.
    int winding;

    glm::dvec3 at(double z) const { return glm::mix(from, to, (z - from.z) / (to.z - from.z)); }
};

std::vector<SectionEdge> edgesAt(const Mesh& mesh, const glm::dmat4& matrix, double height) {
    const int handedness = glm::determinant(matrix) < 0 ? -1 : 1;
    std::vector<SectionEdge> edges;
    const auto cross = [&](size_t firstIndex) {
        std::array<glm::dvec3, 3> corners{};
        for (size_t corner = 0; corner < 3; ++corner) {
            corners[corner] =
                matrix * glm::dvec4(mesh.vertices[mesh.indices[firstIndex + corner]].position, 1);
        }
        // Where the triangle's rim goes down through the plane, and where it comes up.
        std::array<glm::dvec3, 2> ends{};
        for (size_t side = 0; side < 3; ++side) {
            const glm::dvec3 start = corners[side];
            const glm::dvec3 end = corners[(side + 1) % 3];
            if (const bool rises = start.y < height; rises != (end.y < height)) {
                // From below, so that both triangles of an edge get the very same point.
                const glm::dvec3 low = rises ? start : end;
                const glm::dvec3 high = rises ? end : start;
                ends[rises] = low + (high - low) * ((height - low.y) / (high.y - low.y));
            }
        }
        if (ends[0].z < ends[1].z) {
            edges.push_back({ends[0], ends[1], handedness});
        } else if (ends[1].z < ends[0].z) {
            edges.push_back({ends[1], ends[0], -handedness});
        }
    };
    mesh.tree.search(
        [&](const Bounds& local) {
            const Bounds box = local.transformed(matrix);
            return box.min.y <= height && box.max.y >= height && edges.size() <= maxSectionEdges;
        },
        cross);
    return edges.size() <= maxSectionEdges ? edges : std::vector<SectionEdge>();
}

/// `edges` all cross the strip, from left to right.
void fillStrip(const std::vector<SectionEdge>& edges, double from, double to,
               std::vector<glm::dvec3>& corners) {
    const size_t before = corners.size();
    int depth = 0;
    const SectionEdge* left = nullptr;
    for (const SectionEdge& edge : edges) {
        depth += edge.winding;
        if (depth == 1 && edge.winding > 0) {
            left = &edge;
        } else if (depth == 0 && edge.winding < 0) {
            corners.insert(corners.end(), {left->at(from), left->at(to), edge.at(to), left->at(from),
                                           edge.at(to), edge.at(from)});
        }
    }
    if (depth != 0) {
        // The mesh is open here.
        corners.resize(before);
    }
}

} // namespace

bool encloses(const Mesh& mesh, const glm::dmat4& matrix, glm::dvec3 point) {
    // A little askew, or they would run along the edges of whatever is built on a grid.
    const std::array<glm::dvec3, 3> axes{{{0.0131, 1, 0.0277}, {1, 0.0173, 0.0311}, {0.0239, 0.0113, 1}}};
    const auto meetsBack = [&](glm::dvec3 direction) {
        const auto hit = castRay({point, glm::normalize(direction)}, mesh, matrix);
        return hit && hit->isBack;
    };
    return !isShell(mesh) &&
           std::ranges::all_of(axes, [&](glm::dvec3 axis) { return meetsBack(-axis) && meetsBack(axis); });
}

std::vector<glm::dvec3> sectionAt(const Mesh& mesh, const glm::dmat4& matrix, double height) {
    if (isShell(mesh)) {
        return {};
    }
    std::vector<SectionEdge> edges = edgesAt(mesh, matrix, height);
    std::ranges::sort(edges, {}, [](const SectionEdge& edge) { return edge.from.z; });
    // No edge begins or ends within the strip between two of these.
    std::vector<double> borders;
    for (const SectionEdge& edge : edges) {
        borders.insert(borders.end(), {edge.from.z, edge.to.z});
    }
    std::ranges::sort(borders);
    borders.erase(std::unique(borders.begin(), borders.end()), borders.end());

    std::vector<glm::dvec3> corners;
    std::vector<SectionEdge> crossing;
    size_t crossings = 0;
    auto next = edges.begin();
    for (size_t strip = 1; strip < borders.size(); ++strip) {
        const double from = borders[strip - 1];
        const double to = borders[strip];
        std::erase_if(crossing, [&](const SectionEdge& edge) { return edge.to.z <= from; });
        for (; next != edges.end() && next->from.z <= from; ++next) {
            crossing.push_back(*next);
        }
        crossings += crossing.size();
        if (crossings > maxCrossings) {
            return {};
        }
        std::ranges::sort(crossing, {}, [&](const SectionEdge& edge) { return edge.at((from + to) / 2).x; });
        fillStrip(crossing, from, to, corners);
    }
    return corners;
}

} // namespace diorama
