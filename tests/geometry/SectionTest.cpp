#include "core/geometry/Section.h"

#include "tests/support/Catch.h"

#include <glm/ext/matrix_transform.hpp>

#include <numbers>

using namespace diorama;

namespace {

double areaOf(const std::vector<glm::dvec3>& corners) {
    double area = 0;
    for (size_t first = 0; first < corners.size(); first += 3) {
        area += glm::length(
                    glm::cross(corners[first + 1] - corners[first], corners[first + 2] - corners[first])) /
                2;
    }
    return area;
}

} // namespace

TEST_CASE("a section has the area that geometry says, and leaves a hole open") {
    const double mirror = GENERATE(1.0, -1.0);
    const glm::dmat4 matrix =
        glm::scale(glm::rotate(glm::dmat4(1), GENERATE(0.0, 0.4), {0, 1, 0}), {4 * mirror, 2, 3});
    CHECK(areaOf(sectionAt(*meshOf(Kind::Box), matrix, 0.3)) == Approx(12));
    CHECK(sectionAt(*meshOf(Kind::Box), matrix, 1.01).empty());
    CHECK(areaOf(sectionAt(*meshOf(Kind::Cone), matrix, 0)) ==
          Approx(std::numbers::pi * 1 * 0.75).epsilon(0.01));

    const Mesh& torus = *meshOf(Kind::Torus);
    const double hole = 0.5 - torus.bounds.size().y;
    CHECK(areaOf(sectionAt(torus, matrix, 0)) ==
          Approx(12 * std::numbers::pi * (0.25 - hole * hole)).epsilon(0.01));
}

TEST_CASE("a closed mesh encloses what is in it, but not what is in its hole") {
    const glm::dmat4 matrix = glm::scale(glm::dmat4(1), {GENERATE(2.0, -2.0), 2, 2});
    CHECK(encloses(*meshOf(Kind::Box), matrix, {0.99, 0, -0.99}));
    CHECK_FALSE(encloses(*meshOf(Kind::Box), matrix, {1.01, 0, 0}));
    CHECK(encloses(*meshOf(Kind::Torus), matrix, {0.9, 0, 0}));
    CHECK_FALSE(encloses(*meshOf(Kind::Torus), matrix, {0, 0, 0}));
}

TEST_CASE("a shell has no inside, and nor has a mesh that is open") {
    Mesh shell = *meshOf(Kind::Box);
    shell.parts.front().material.isDoubleSided = true;
    CHECK_FALSE(encloses(shell, glm::dmat4(1), {0, 0, 0}));
    CHECK(sectionAt(shell, glm::dmat4(1), 0).empty());

    Mesh open = *meshOf(Kind::Box);
    std::erase_if(open.indices, [&](quint32 index) { return open.vertices[index].normal.x > 0.5; });
    open.tree = TriangleTree(open);
    CHECK_FALSE(encloses(open, glm::dmat4(1), {0, 0, 0}));
    CHECK(sectionAt(open, glm::dmat4(1), 0).empty());
}
