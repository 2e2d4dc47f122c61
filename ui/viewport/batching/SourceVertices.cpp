#include "ui/viewport/batching/SourceVertices.h"

#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>
#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>

namespace diorama::drawing {
namespace {

using Corners = SourceVertices::Corners;

/// The normal, with twice the triangle's area as its length.
glm::dvec3 areaOf(const Corners& at) {
    return glm::cross(glm::dvec3(at[1] - at[0]), glm::dvec3(at[2] - at[0]));
}

/// How far the point is from the triangle along the normal, if the triangle lies there and faces that way.
std::optional<double> gapTo(const Corners& at, glm::dvec3 point, glm::dvec3 normal) {
    constexpr double leastCosine = 0.2;
    const glm::dvec3 area = areaOf(at);
    const double facing = glm::dot(area, normal);
    bool isOver = facing > leastCosine * glm::length(area);
    for (size_t side = 0; isOver && side < 3; ++side) {
        const glm::dvec3 edge = at[(side + 1) % 3] - at[side];
        isOver = glm::dot(glm::cross(edge, point - glm::dvec3(at[side])), normal) >= -1e-6 * facing;
    }
    return isOver ? std::optional(std::abs(glm::dot(area, glm::dvec3(at[0]) - point)) / facing)
                  : std::nullopt;
}

bool isWithin(const Bounds& box, glm::dvec3 point, glm::dvec3 margin) {
    return glm::all(glm::lessThanEqual(box.min, point + margin)) &&
           glm::all(glm::lessThanEqual(point - margin, box.max));
}

/// Visits the places in the mesh's indices whose vertices are at the point.
template <typename Visit>
void forEachCornerAt(const Mesh& mesh, glm::vec3 point, Visit visit) {
    mesh.tree.search([&](const Bounds& box) { return isWithin(box, point, glm::dvec3(0)); },
                     [&](size_t first) {
                         for (size_t place = first; place < first + 3; ++place) {
                             if (mesh.vertices[mesh.indices[place]].position == point) {
                                 visit(place);
                             }
                         }
                     });
}

} // namespace

Charts chartsOf(const Mesh& mesh) {
    std::vector<meshopt_Stream> streams{{&mesh.vertices.front().position, sizeof(glm::vec3), sizeof(Vertex)},
                                        {&mesh.vertices.front().uv, sizeof(glm::vec2), sizeof(Vertex)}};
    if (!mesh.colors.empty()) {
        streams.push_back({mesh.colors.data(), sizeof(glm::u16vec4), sizeof(glm::u16vec4)});
    }
    if (!mesh.secondUvs.empty()) {
        streams.push_back({mesh.secondUvs.data(), sizeof(glm::vec2), sizeof(glm::vec2)});
    }
    std::vector<quint32> alike(mesh.indices.size());
    meshopt_generateShadowIndexBufferMulti(alike.data(), mesh.indices.data(), alike.size(),
                                           mesh.vertices.size(), streams.data(), streams.size());
    std::vector<quint32> parents(mesh.vertices.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](quint32 vertex) {
        while (parents[vertex] != vertex) {
            vertex = parents[vertex] = parents[parents[vertex]];
        }
        return vertex;
    };
    for (size_t place = 0; place < alike.size(); ++place) {
        const quint32 root = rootOf(alike[place - place % 3]);
        parents[rootOf(alike[place])] = root;
    }
    Charts charts(parents.size());
    for (size_t place = 0; place < alike.size(); ++place) {
        charts[mesh.indices[place]] = rootOf(alike[place]);
    }
    return charts;
}

SourceVertices::Match SourceVertices::match(const Corners& corners) const {
    const size_t first = triangleUnder(corners);
    return {first,
            corners,
            {vertexFor(corners[0], first), vertexFor(corners[1], first), vertexFor(corners[2], first)}};
}

size_t SourceVertices::triangleUnder(const Corners& corners) const {
    const glm::dvec3 middle = glm::dvec3(corners[0] + corners[1] + corners[2]) / 3.0;
    const glm::dvec3 normal = glm::normalize(areaOf(corners));
    const auto cornersAt = [&](size_t first) {
        const auto at = [&](size_t step) { return m_mesh.vertices[m_mesh.indices[first + step]].position; };
        return Corners{at(0), at(1), at(2)};
    };
    std::optional<size_t> found;
    double leastGap = m_reach;
    m_mesh.tree.search(
        [&](const Bounds& box) {
            return isWithin(box, middle, glm::abs(normal) * leastGap + m_reach * 1e-4);
        },
        [&](size_t first) {
            if (const auto gap = gapTo(cornersAt(first), middle, normal); gap && *gap < leastGap) {
                leastGap = *gap;
                found = first;
            }
        });
    if (!found) {
        // It spans a hole, so a triangle at its corner stands in: the one that shows most of itself this way.
        const auto shown = [&](size_t first) { return glm::dot(areaOf(cornersAt(first)), normal); };
        forEachCornerAt(m_mesh, corners[0], [&](size_t place) {
            const size_t first = place - place % 3;
            found = !found || shown(first) > shown(*found) ? first : *found;
        });
    }
    return found.value_or(0);
}

// The corner's own vertex keeps a picture in place. But one from across a seam would smear other parts of the
// picture over the triangle, and one from round a crease would shade it wrongly.
quint32 SourceVertices::vertexFor(glm::vec3 corner, size_t firstIndex) const {
    const std::vector<Vertex>& vertices = m_mesh.vertices;
    const auto distanceOf = [&](quint32 vertex) { return glm::distance(vertices[vertex].position, corner); };
    const quint32 nearest = std::ranges::min(std::span(&m_mesh.indices[firstIndex], 3), {}, distanceOf);
    if (m_charts.empty() || vertices[nearest].position == corner) {
        return nearest;
    }
    quint32 best = nearest;
    float leastTurn = 1;
    forEachCornerAt(m_mesh, corner, [&](size_t place) {
        const quint32 own = m_mesh.indices[place];
        const float turn = glm::distance(vertices[own].normal, vertices[nearest].normal);
        if (m_charts[own] == m_charts[nearest] && turn < leastTurn) {
            leastTurn = turn;
            best = own;
        }
    });
    return best;
}

} // namespace diorama::drawing
