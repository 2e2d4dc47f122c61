#include "core/geometry/Mesh.h"

#include "core/geometry/shapes/Generators.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace diorama {
namespace {

constexpr bool hasItsGenerator(Kind kind) {
    return std::ranges::count(shapes::generators, kind, &shapes::Generator::kind) == (isShape(kind) ? 1 : 0);
}

static_assert(std::ranges::all_of(allKinds, hasItsGenerator),
              "Each kind whose role is Shape, and no other, needs one line in shapes/Generators.h.");

Mesh buildShape(const shapes::Generator& generator, const shapes::Parameters& parameters) {
    Mesh mesh = generator.generate(parameters);
    for (const Vertex& vertex : mesh.vertices) {
        mesh.bounds.include(vertex.position);
    }
    mesh.parts = {{0, quint32(mesh.indices.size()), {.isDoubleSided = generator.isDoubleSided}}};
    mesh.tree = TriangleTree(mesh);
    return mesh;
}

} // namespace

const Mesh* meshOf(Kind kind, Detail detail) {
    static const auto meshes = [] {
        std::array<std::array<Mesh, 2>, kindCount> built;
        for (const shapes::Generator& generator : shapes::generators) {
            built[size_t(generator.kind)] = {buildShape(generator, {.segments = shapes::fullSegments}),
                                             buildShape(generator, {.segments = 8})};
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

UvAxes uvAxesOf(glm::vec3 normal) {
    const bool isLevel = std::hypot(normal.x, normal.z) < 1e-4F;
    const glm::vec3 across = isLevel ? glm::vec3(1, 0, 0) : glm::normalize(glm::vec3(normal.z, 0, -normal.x));
    return {across, glm::cross(normal, across)};
}

glm::vec2 repeatedUv(glm::vec2 uv, const UvAxes& axes, glm::vec3 size) {
    // Those of a round side have length 1 only within rounding, which must not move a unit shape's picture.
    const auto stretchOf = [&](glm::vec3 axis) { return glm::length(axis * size) / glm::length(axis); };
    return {uv.x * stretchOf(axes.across), uv.y + (uv.y - 1) * (stretchOf(axes.up) - 1)};
}

} // namespace diorama
