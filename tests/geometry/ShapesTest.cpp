#include "core/geometry/Mesh.h"
#include "tests/support/Catch.h"

#include <glm/geometric.hpp>

#include <numbers>

namespace diorama {

TEST_CASE("each shape is a metre across, faces outwards and has its volume") {
    using std::numbers::pi;
    const auto [kind, height, volume] = GENERATE(table<Kind, double, double>({
        {Kind::Box, 1, 1},
        {Kind::Sphere, 1, pi / 6},
        {Kind::Cylinder, 1, pi / 4},
        {Kind::Cone, 1, pi / 12},
        {Kind::Torus, 0.25, 2 * pi * pi * 0.375 * 0.125 * 0.125},
        {Kind::Plane, 0, 0},
    }));
    CAPTURE(nameOf(kind));
    const Mesh& mesh = *meshOf(kind);
    CHECK(mesh.bounds.size() == glm::dvec3(1, height, 1));
    CHECK(mesh.bounds.center() == glm::dvec3(0));

    double enclosed = 0;
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto at = [&](size_t corner) { return mesh.vertices.at(mesh.indices[first + corner]); };
        const glm::vec3 facing = glm::cross(at(1).position - at(0).position, at(2).position - at(0).position);
        REQUIRE(glm::dot(glm::normalize(facing), at(0).normal) > 0.9F);
        enclosed += glm::dot(at(0).position, facing) / 6;
    }
    CHECK(enclosed == Approx(volume).epsilon(0.04));
}

TEST_CASE("every kind of shape fits a unit box and faces outwards, at each level of detail") {
    const Detail detail = GENERATE(Detail::Full, Detail::Coarse);
    for (Kind kind : allKinds) {
        CAPTURE(nameOf(kind));
        const Mesh* mesh = meshOf(kind, detail);
        REQUIRE((mesh != nullptr) == isShape(kind));
        if (!mesh) {
            continue;
        }
        CHECK(mesh->triangleCount() > 0);
        CHECK(mesh->bounds.center() == glm::dvec3(0));
        CHECK(glm::max(mesh->bounds.size(), 1.0) == glm::dvec3(1));
        for (size_t first = 0; first < mesh->indices.size(); first += 3) {
            const auto at = [&](size_t corner) { return mesh->vertices.at(mesh->indices[first + corner]); };
            const glm::vec3 facing =
                glm::cross(at(1).position - at(0).position, at(2).position - at(0).position);
            REQUIRE(glm::dot(facing, at(0).normal) > 0);
        }
    }
}

} // namespace diorama
