#include "core/geometry/Mesh.h"

#include <glm/geometric.hpp>

#include <array>
#include <numbers>

namespace diorama {
namespace {

/// A point of an outline in the plane through the Y axis: x is the distance from the axis.
struct OutlinePoint {
    glm::vec2 position;
    glm::vec2 normal;
    /// From 0 at a picture's top to 1 at its bottom.
    float pictureRow;
};

using Outline = std::vector<OutlinePoint>;

/// Exact at the quarter turns, so that seams close and poles meet.
glm::vec2 onCircle(int step, int steps) {
    const double angle = 2 * std::numbers::pi * step / steps;
    return glm::round(glm::dvec2(std::cos(angle), std::sin(angle)) * 1e9) / 1e9;
}

void addTriangle(Mesh& mesh, quint32 a, quint32 b, quint32 c) {
    const auto at = [&](quint32 index) { return mesh.vertices[index].position; };
    if (at(a) != at(b) && at(b) != at(c) && at(c) != at(a)) {
        mesh.indices.insert(mesh.indices.end(), {a, b, c});
    }
}

/// Sweeps an outline, given from bottom to top, around the Y axis.
void addTurned(Mesh& mesh, const Outline& outline, int segments) {
    const auto first = quint32(mesh.vertices.size());
    const bool isCap = outline.front().normal == outline.back().normal && outline.front().normal.x == 0;
    for (const auto& [position, normal, pictureRow] : outline) {
        // A picture's edges meet at the back, where the ring has a vertex for each.
        for (int segment = 0; segment <= segments; ++segment) {
            const glm::vec2 around = -onCircle(segment, segments);
            const glm::vec3 point(position.x * around.y, position.y, position.x * around.x);
            const glm::vec3 facing(normal.x * around.y, normal.y, normal.x * around.x);
            const glm::vec2 uv(float(segment) / float(segments), pictureRow);
            mesh.vertices.push_back({point, facing, isCap ? boxProjection(point, facing) : uv});
        }
    }
    for (int row = 0; row + 1 < std::ssize(outline); ++row) {
        const auto at = [&](int up, int segment) {
            return first + quint32((row + up) * (segments + 1) + segment);
        };
        for (int segment = 0; segment < segments; ++segment) {
            addTriangle(mesh, at(0, segment), at(0, segment + 1), at(1, segment + 1));
            addTriangle(mesh, at(0, segment), at(1, segment + 1), at(1, segment));
        }
    }
}

void addSquare(Mesh& mesh, glm::vec3 center, glm::vec3 normal) {
    const glm::vec3 across(normal.y, normal.z, normal.x);
    const glm::vec3 up = glm::cross(normal, across);
    const auto first = quint32(mesh.vertices.size());
    for (glm::vec2 corner : {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(1, 1), glm::vec2(-1, 1)}) {
        const glm::vec3 point = center + (across * corner.x + up * corner.y) / 2.0F;
        mesh.vertices.push_back({point, normal, boxProjection(point, normal)});
    }
    addTriangle(mesh, first, first + 1, first + 2);
    addTriangle(mesh, first, first + 2, first + 3);
}

/// Part of a circle of `steps` steps whose centre is `offset` from the axis.
Outline arc(float offset, float radius, int from, int to, int steps) {
    Outline outline;
    for (int step = from; step <= to; ++step) {
        const glm::vec2 outward = onCircle(step, steps);
        outline.push_back(
            {glm::vec2(offset, 0) + outward * radius, outward, float(to - step) / float(to - from)});
    }
    return outline;
}

Outline straight(glm::vec2 from, glm::vec2 to) {
    const glm::vec2 normal = glm::normalize(glm::vec2(to.y - from.y, from.x - to.x));
    return {{from, normal, 0.5F - from.y}, {to, normal, 0.5F - to.y}};
}

Mesh buildShape(Kind kind, int segments) {
    Mesh mesh;
    switch (kind) {
    case Kind::Box:
        for (int face = 0; face < 6; ++face) {
            glm::vec3 normal(0);
            normal[face / 2] = face % 2 == 0 ? 1 : -1;
            addSquare(mesh, normal / 2.0F, normal);
        }
        break;
    case Kind::Sphere:
        addTurned(mesh, arc(0, 0.5F, -segments / 4, segments / 4, segments), segments);
        break;
    case Kind::Cylinder:
        addTurned(mesh, straight({0, -0.5}, {0.5, -0.5}), segments);
        addTurned(mesh, straight({0.5, -0.5}, {0.5, 0.5}), segments);
        addTurned(mesh, straight({0.5, 0.5}, {0, 0.5}), segments);
        break;
    case Kind::Cone:
        // In two bands: with one, the normals that meet at the tip streak the whole side.
        addTurned(mesh, straight({0, -0.5}, {0.5, -0.5}), segments);
        addTurned(mesh, straight({0.5, -0.5}, {0.0625, 0.375}), segments);
        addTurned(mesh, straight({0.0625, 0.375}, {0, 0.5}), segments);
        break;
    case Kind::Torus:
        addTurned(mesh, arc(0.375F, 0.125F, 0, segments / 2, segments / 2), segments);
        break;
    default:
        addSquare(mesh, glm::vec3(0), {0, 1, 0});
    }
    for (const Vertex& vertex : mesh.vertices) {
        mesh.bounds.include(vertex.position);
    }
    mesh.parts = {{0, quint32(mesh.indices.size()), {.isDoubleSided = kind == Kind::Plane}}};
    mesh.tree = TriangleTree(mesh);
    return mesh;
}

} // namespace

const Mesh* meshOf(Kind kind, Detail detail) {
    static const auto meshes = [] {
        std::array<std::array<Mesh, 2>, size_t(Kind::Plane) + 1> built;
        for (auto shape = size_t(Kind::Box); shape < built.size(); ++shape) {
            built[shape] = {buildShape(Kind(shape), 32), buildShape(Kind(shape), 8)};
        }
        return built;
    }();
    return isShape(kind) ? &meshes[size_t(kind)][size_t(detail)] : nullptr;
}

glm::vec2 boxProjection(glm::vec3 point, glm::vec3 normal) {
    const glm::vec3 reach = glm::abs(normal);
    if (reach.y >= std::max(reach.x, reach.z)) {
        return 0.5F + glm::vec2(point.x, normal.y < 0 ? -point.z : point.z);
    }
    const float across = reach.x > reach.z ? -point.z * glm::sign(normal.x) : point.x * glm::sign(normal.z);
    return 0.5F + glm::vec2(across, -point.y);
}

} // namespace diorama
