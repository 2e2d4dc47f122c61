#include "core/geometry/Mesh.h"

#include "core/geometry/shapes/Generators.h"

#include <glm/common.hpp>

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
            built[size_t(generator.kind)] = {buildShape(generator, {.segments = 32}),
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

} // namespace diorama
