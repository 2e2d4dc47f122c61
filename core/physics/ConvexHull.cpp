#include "core/physics/ConvexHull.h"

#include <LinearMath/btConvexHullComputer.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <set>

namespace diorama {
namespace {

std::vector<glm::dvec3> directionsAllRound() {
    std::vector<glm::dvec3> directions{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    const auto count = int(maxHullCorners - directions.size());
    for (int index = 0; index < count; ++index) {
        const double y = 1 - (2 * index + 1.0) / count;
        const double angle = index * 2 * std::numbers::pi / std::numbers::phi;
        const double radius = std::sqrt(1 - y * y);
        directions.emplace_back(radius * std::cos(angle), y, radius * std::sin(angle));
    }
    return directions;
}

/// It starts from a vertex that comes close, which spares the search most of the tree.
glm::dvec3 farthestAlong(const Mesh& mesh, glm::dvec3 direction) {
    glm::dvec3 best = mesh.vertices[mesh.indices.front()].position;
    const auto offer = [&](size_t index) {
        const glm::dvec3 point = mesh.vertices[mesh.indices[index]].position;
        best = glm::dot(point - best, direction) > 0 ? point : best;
    };
    for (size_t index = 0; index < mesh.indices.size(); index += 1 + mesh.indices.size() / 256) {
        offer(index);
    }
    mesh.tree.search(
        [&](const Bounds& box) {
            return glm::dot(box.center() - best, direction) + glm::dot(box.size(), glm::abs(direction)) / 2 >
                   0;
        },
        [&](size_t first) {
            for (size_t index = first; index < first + 3; ++index) {
                offer(index);
            }
        });
    return best;
}

/// Six times the volume, which is negative if the triangles face inwards.
double signedRoomIn(const Mesh& mesh) {
    const auto at = [&](size_t index) {
        return glm::dvec3(mesh.vertices[mesh.indices[index]].position) - mesh.bounds.center();
    };
    double room = 0;
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        room += glm::dot(at(first), glm::cross(at(first + 1), at(first + 2)));
    }
    return room;
}

} // namespace

std::vector<glm::dvec3> outermostVerticesOf(const Mesh& mesh) {
    // As if its box were a cube, or most directions would find the two ends of a long one.
    const glm::dvec3 size = glm::max(mesh.bounds.size(), 1e-6 * glm::length(mesh.bounds.size()) + 1e-30);
    std::set<std::array<double, 3>> seen;
    std::vector<glm::dvec3> points;
    for (glm::dvec3 direction : directionsAllRound()) {
        const glm::dvec3 point = farthestAlong(mesh, direction / size);
        if (seen.insert({point.x, point.y, point.z}).second) {
            points.push_back(point);
        }
    }
    return points;
}

std::optional<Mesh> convexHullOf(const std::vector<glm::vec3>& points) {
    if (points.size() < 4) {
        return std::nullopt;
    }
    btConvexHullComputer computer;
    computer.compute(&points.front().x, int(sizeof(glm::vec3)), int(points.size()), 0, 0);
    Mesh hull;
    // Bullet's own vertices are rounded to a grid.
    for (int index = 0; index < computer.original_vertex_index.size(); ++index) {
        const glm::vec3 point = points[size_t(computer.original_vertex_index[index])];
        hull.vertices.push_back({point, glm::vec3(0), glm::vec2(0)});
        hull.bounds.include(point);
    }
    for (int face = 0; face < computer.faces.size(); ++face) {
        const btConvexHullComputer::Edge* first = &computer.edges[computer.faces[face]];
        const int apex = first->getSourceVertex();
        for (const auto* edge = first->getNextEdgeOfFace(); edge->getTargetVertex() != apex;
             edge = edge->getNextEdgeOfFace()) {
            hull.indices.insert(hull.indices.end(), {quint32(apex), quint32(edge->getSourceVertex()),
                                                     quint32(edge->getTargetVertex())});
        }
    }
    const double room = signedRoomIn(hull);
    const glm::dvec3 size = hull.bounds.size();
    if (!(std::abs(room) > 1e-5 * size.x * size.y * size.z)) {
        return std::nullopt;
    }
    if (room < 0) {
        std::reverse(hull.indices.begin(), hull.indices.end());
    }
    hull.parts = {{0, quint32(hull.indices.size()), {}}};
    hull.tree = TriangleTree(hull);
    return hull;
}

std::optional<Mesh> convexHullOf(const Mesh& mesh) {
    std::set<std::array<float, 3>> seen;
    std::vector<glm::vec3> points;
    for (quint32 index : mesh.indices) {
        const glm::vec3 point = mesh.vertices[index].position;
        if (seen.insert({point.x, point.y, point.z}).second) {
            points.push_back(point);
        }
        if (points.size() > maxHullCorners) {
            const std::vector<glm::dvec3> outermost = outermostVerticesOf(mesh);
            points.assign(outermost.begin(), outermost.end());
            break;
        }
    }
    return convexHullOf(points);
}

} // namespace diorama
