// Random walks among random boxes, checked with the boxes' own equations.
#include "tests/physics/Course.h"

#include <glm/matrix.hpp>

#include <numbers>
#include <random>

using namespace diorama;
using namespace diorama::test;

namespace {

/// Whether any of some points, 5 mm within the body, is in the box.
bool reachesInto(const Walker& walker, const glm::dmat4& toBox) {
    const Body& body = walker.body();
    for (int side = 0; side < 8; ++side) {
        const double angle = side * std::numbers::pi / 4;
        for (double height : {0.005, body.height / 2, body.height - 0.005}) {
            const glm::dvec3 point = walker.feet() + glm::dvec3(0, height, 0) +
                                     glm::dvec3(std::cos(angle), 0, std::sin(angle)) * (body.radius - 0.005);
            const glm::dvec4 local = toBox * glm::dvec4(point, 1);
            if (std::max({std::abs(local.x), std::abs(local.y), std::abs(local.z)}) < 0.5) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

TEST_CASE("a random walk never enters a box, leaves its yard or leaps") {
    const int seed = GENERATE(range(0, 20));
    std::mt19937 random(unsigned(seed) + 1);
    const auto between = [&](double low, double high) {
        return low + (high - low) * double(random()) / 0x1p32;
    };
    Course course;
    for (int box = 0; box < 14; ++box) {
        glm::dmat4 matrix =
            glm::translate(glm::dmat4(1), {between(-4, 4), between(-0.2, 1.2), between(-4, 4)});
        const glm::dvec3 axis{between(-1, 1), between(-1, 1), between(-1, 1)};
        matrix = glm::rotate(matrix, between(0, 6), box % 3 == 0 ? glm::dvec3(0, 1, 0) : axis);
        course.add(glm::scale(matrix, {between(-3, 3), between(0.05, 1), between(0.05, 3)}));
    }
    course.addBox({-9, -1, -9}, {9, 0, 9});
    for (double side : {-4.0, 4.0}) {
        course.addBox({side - 0.005, 0, -9}, {side + 0.005, 30, 9});
        course.addBox({-9, 0, side - 0.005}, {9, 30, side + 0.005});
    }
    std::vector<glm::dmat4> toBoxes;
    for (const PlacedMesh& placed : course.meshes) {
        toBoxes.push_back(glm::inverse(placed.matrix));
    }

    Walker walker = course.walkerAt({0, 6, 0});
    Steering steering;
    double travelled = 0;
    for (int frame = 0; frame < 400; ++frame) {
        if (frame % 20 == 0) {
            const double angle = between(0, 2 * std::numbers::pi);
            steering = {{std::cos(angle), 0, std::sin(angle)}, between(0, 1) < 0.5, between(0, 1) < 0.3};
        }
        const double seconds = between(0.002, 0.06);
        const glm::dvec3 before = walker.feet();
        walker.advance(steering, seconds);
        const glm::dvec3 feet = walker.feet();
        CAPTURE(seed, frame, feet.x, feet.y, feet.z);
        REQUIRE(std::ranges::none_of(toBoxes,
                                     [&](const glm::dmat4& toBox) { return reachesInto(walker, toBox); }));
        REQUIRE(std::max(std::abs(feet.x), std::abs(feet.z)) < 3.75);
        REQUIRE(glm::distance(feet, before) < 0.5 + 12 * seconds);
        travelled += glm::distance(feet, before);
    }
    CHECK(travelled > 10);
}
