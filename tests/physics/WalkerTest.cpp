#include "tests/physics/Course.h"

#include <numbers>

using namespace diorama;
using namespace diorama::test;

TEST_CASE("in an empty scene one walks and runs on the grid, at the speed that is set") {
    const Course course;
    Walker walker = course.walkerAt({0, GENERATE(0.0, 7.0, -7.0), 0}, {.height = 2, .speed = 1.5});
    CHECK(walker.eye().y == about(1.86));
    go(walker, {east}, 2);
    CHECK(walker.feet().x == about(3));
    go(walker, {.direction = east, .runs = true}, 2);
    CHECK(walker.feet().x == about(9));
    CHECK(walker.feet().y == about(0));
}

TEST_CASE("stairs are climbed if each riser is within the step height, at any frame rate") {
    const int rate = GENERATE(5, 60, 500);
    const double tread = GENERATE(0.12, 0.3);
    const double riser = GENERATE(0.05, 0.18, 0.35, 0.36, 0.6);
    CAPTURE(rate, tread, riser);
    Course course;
    course.addStairs(8, riser, tread);
    Walker walker = course.walkerAt();
    go(walker, {east}, 2, rate);
    if (riser > 0.35) {
        CHECK(walker.feet().x == about(0.75));
        CHECK(walker.feet().y == about(0));
        return;
    }
    CHECK(walker.feet().x > 1 + 8 * tread);
    CHECK(walker.feet().x < 6.01);
    CHECK(walker.feet().y == about(8 * riser));
    go(walker, {-east}, 3, rate);
    CHECK(walker.feet().y == about(0));
}

TEST_CASE("one keeps to stairs on the way down, and the eye glides over them") {
    Course course;
    course.addStairs(10, 0.2, 0.3);
    Walker walker = course.walkerAt();
    for (glm::dvec3 way : {east, -east}) {
        for (int frame = 0; frame < 120; ++frame) {
            const double before = walker.eye().y;
            walker.advance({way}, 1.0 / 60);
            REQUIRE(walker.isOnFloor());
            REQUIRE(std::abs(walker.eye().y - before) < 0.07);
        }
    }
    go(walker, {}, 1);
    CHECK(walker.eye().y == about(1.8 * eyeShare));
}

TEST_CASE("a ramp of up to 50 degrees is climbed, and a steeper one not even by jumping") {
    const double degrees = GENERATE(10.0, 30.0, 45.0, 49.0, 51.0, 70.0);
    const int rate = GENERATE(20, 250);
    CAPTURE(degrees, rate);
    Course course;
    course.addRamp(degrees, 2);
    Walker walker = course.walkerAt();
    go(walker, {.direction = east, .jumps = degrees > 50}, 5, rate);
    go(walker, {}, 2, rate);
    CHECK(walker.feet().y == about(degrees < 50 ? 2 : 0));
    CHECK(walker.feet().x == about(degrees < 50 ? 15 : 0.75, 0.02));
}

TEST_CASE("one who stands on a ramp stays exactly where they are") {
    Course course;
    course.addRamp(45, 3);
    Walker walker = course.walkerAt({2, 1, 0});
    go(walker, {}, 0.5);
    const glm::dvec3 eye = walker.eye();
    go(walker, {}, 3);
    CHECK(walker.eye() == eye);
    // The rim of the base rests on it.
    CHECK(walker.feet().y == about(walker.feet().x + 0.25 - 1));
}

TEST_CASE("a low ramp can be entered from its side") {
    Course course;
    course.addRamp(30, 3);
    Walker walker = course.walkerAt({1.2, 0, -3});
    go(walker, {{0, 0, 1}}, 1, GENERATE(20, 250));
    CHECK(walker.feet().z == about(0, 0.15));
    CHECK(walker.feet().y == about((walker.feet().x + 0.25 - 1) * std::tan(glm::radians(30.0))));
}

TEST_CASE("a kerb with a steep bevel is a step, and gains the walker no speed") {
    Course course;
    course.addRamp(GENERATE(55.0, 75.0), 0.3);
    Walker walker = course.walkerAt();
    go(walker, {east}, 1, GENERATE(20, 250));
    CHECK(walker.feet().y == about(0.3));
    CHECK(walker.feet().x == about(3));
}

TEST_CASE("a door is passed only if it is as wide and as high as the body") {
    const double width = GENERATE(0.49, 0.505, 0.9);
    const double height = GENERATE(1.79, 1.805);
    const double turn = GENERATE(0.0, 0.6);
    CAPTURE(width, height, turn);
    Course course;
    course.addDoor(width, height);
    const glm::dmat4 turned = glm::rotate(glm::dmat4(1), turn, {0, 1, 0});
    for (PlacedMesh& placed : course.meshes) {
        placed.matrix = turned * placed.matrix;
    }
    // A little off the middle: the jambs guide one in.
    Walker walker = course.walkerAt(turned[2] * 0.08);
    go(walker, {turned[0]}, 2);
    CHECK((glm::dot(walker.feet(), glm::dvec3(turned[0])) > 1.2) == (width > 0.5 && height > 1.8));
    CHECK(walker.feet().y == about(0));
}

TEST_CASE("a threshold is crossed if there is headroom above it") {
    const double height = GENERATE(1.89, 1.91);
    Course course;
    course.addDoor(1, height);
    course.addBox({1, 0, -0.5}, {1.2, 0.1, 0.5});
    Walker walker = course.walkerAt();
    go(walker, {east}, 1);
    CHECK(walker.feet().x == about(height > 1.9 ? 3 : 0.75));
}

TEST_CASE("a sloping ceiling stops one where it meets the head") {
    Course course;
    course.addTriangles({{0, 3, -50}, {0, 3, 50}, {6, 0, 0}});
    Walker walker = course.walkerAt();
    go(walker, {east}, 2);
    CHECK(walker.feet().x == about(2.4 - 0.25));
    CHECK(walker.feet().y == about(0));
}

TEST_CASE("a jump rises by half the height, unless a ceiling is in the way") {
    const double ceiling = GENERATE(2.0, 9.0);
    Course course;
    course.addBox({-5, ceiling, -5}, {5, ceiling + 0.01, 5});
    Walker walker = course.walkerAt();
    walker.advance({.jumps = true}, 0.01);
    double highest = 0;
    int frames = 1;
    for (; !walker.isOnFloor() && frames < 500; ++frames) {
        walker.advance({}, 0.01);
        highest = std::max(highest, walker.feet().y);
    }
    CHECK(highest == about(std::min(0.9, ceiling - 1.8)));
    CHECK((ceiling < 3 || frames * 0.01 == about(2 * std::sqrt(2 * 0.9 / 9.81), 0.011)));
    CHECK(walker.feet().y == about(0));
}

TEST_CASE("a jump gets one onto a table, but not onto a wall") {
    const double height = GENERATE(0.8, 1.0);
    Course course;
    course.addStairs(1, height, 1);
    Walker walker = course.walkerAt();
    go(walker, {.direction = east, .jumps = true}, 3);
    go(walker, {}, 1);
    CHECK(walker.feet().y == about(height < 0.9 ? height : 0));
}

TEST_CASE("no speed and no stall takes one through a sheet") {
    Course course;
    course.addTriangles({{5, -100, -100}, {5, -100, 100}, {5, 100, 0}});
    const double seconds = GENERATE(0.016, 1000.0);
    Walker walker = course.walkerAt({}, {.radius = 0.02, .speed = 50});
    for (int frame = 0; frame < 20; ++frame) {
        walker.advance({.direction = east, .runs = true}, seconds);
    }
    CHECK(walker.feet().x == about(4.98));

    Course tower;
    tower.addTriangles({{-99, 5, -99}, {-99, 5, 99}, {99, 5, 0}});
    tower.addBox({-1, 499, -1}, {1, 500, 1});
    Walker diver = tower.walkerAt({0, 500, 0});
    go(diver, {east}, 1);
    go(diver, {}, 20, 4);
    CHECK(diver.feet().y == about(5));
}

TEST_CASE("one slides along a wall of many pieces without catching, and comes to rest in its corner") {
    Course course;
    for (int piece = -1; piece < 8; ++piece) {
        course.addBox({piece, 0, 0.25}, {piece + 1, 3, 0.5});
        course.addBox({piece, -1, -2}, {piece + 1, 0, 2});
    }
    course.addBox({8, 0, -2}, {9, 3, 2});
    Walker walker = course.walkerAt();
    go(walker, {{0.6, 0, 0.8}}, 3);
    CHECK(walker.feet().x == about(3 * 3 * 0.6));
    go(walker, {{0.6, 0, 0.8}}, 3);
    const glm::dvec3 eye = walker.eye();
    go(walker, {{0.6, 0, 0.8}}, 1);
    CHECK(glm::distance(walker.eye(), eye) < 1e-6);
    CHECK(eye.x == about(7.75));
    CHECK(eye.z == about(0));
}

TEST_CASE("mirrored, stretched and flattened shapes stop one at their surface, also far from the middle") {
    const glm::dvec3 origin(GENERATE(0.0, 50'000.0), 0, 0);
    const double depth = GENERATE(4.0, -4.0, 0.0);
    Course course;
    course.add(glm::scale(glm::translate(glm::dmat4(1), origin + east * 5.0), {depth, 9, -30}));
    Walker walker = course.walkerAt(origin);
    go(walker, {east}, 3);
    CHECK(walker.feet().x - origin.x == about(5 - std::abs(depth) / 2 - 0.25));
}

TEST_CASE("one follows a hill of many triangles") {
    const auto pointAt = [](int column, int row) {
        const double x = column / 10.0;
        return glm::dvec3(x, 1 - std::cos(x * 0.8), row / 10.0);
    };
    std::vector<glm::dvec3> corners;
    for (int column = 0; column < 80; ++column) {
        for (int row = -10; row < 10; ++row) {
            corners.insert(corners.end(), {pointAt(column, row), pointAt(column, row + 1),
                                           pointAt(column + 1, row), pointAt(column + 1, row),
                                           pointAt(column, row + 1), pointAt(column + 1, row + 1)});
        }
    }
    Course course;
    course.addTriangles(corners);
    Walker walker = course.walkerAt();
    for (int frame = 0; frame < 140; ++frame) {
        walker.advance({east}, 1.0 / 60);
        const double x = walker.feet().x;
        const double highest = std::clamp(std::numbers::pi / 0.8, x - 0.25, x + 0.25);
        REQUIRE(walker.feet().y == about(1 - std::cos(highest * 0.8), 0.01));
    }
    CHECK(walker.feet().x == about(7, 0.1));
}

TEST_CASE("one can stand in a groove between two steep sides, and jump from it") {
    Course course;
    course.addTriangles({{0, 1, -9}, {0, 1, 9}, {2, 6, 0}, {0, 1, -9}, {0, 1, 9}, {-2, 6, 0}});
    Walker walker = course.walkerAt({1, 5, 0});
    go(walker, {}, 3);
    CHECK(walker.isOnFloor());
    CHECK(walker.feet().y == about(1 + 0.25 * 2.5, 0.01));
    go(walker, {.jumps = true}, 0.3);
    CHECK(walker.feet().y > 2.2);
}

TEST_CASE("the grid leaves a cellar open, and a sunken floor is left by a step") {
    const double depth = GENERATE(0.2, 3.0);
    Course course;
    course.addBox({1, -depth - 1, -5}, {9, -depth, 5});
    Walker walker = course.walkerAt();
    go(walker, {east}, 2);
    CHECK(walker.feet().y == about(-depth));
    go(walker, {east}, 1.5);
    CHECK((depth > 1 ? walker.feet().y < -depth : walker.feet().y == about(0)));
}

TEST_CASE("one who falls out of the world is put back at the start") {
    Course course;
    course.addBox({-1, -6, -1}, {1, -5, 1});
    Walker walker = course.walkerAt({0.5, -5, 0});
    go(walker, {east}, 0.5);
    go(walker, {}, 3);
    CHECK(walker.restarts() == 1);
    CHECK(walker.feet().x == about(0.5));
    CHECK(walker.feet().y == about(-5));

    course.meshes.clear();
    go(walker, {}, 10);
    CHECK(walker.restarts() == 2);
    CHECK(walker.feet().y == about(0));
}

TEST_CASE("one who starts inside a solid comes out by a near side") {
    Course course;
    const double mirror = GENERATE(1.0, -1.0);
    SECTION("a block") {
        course.add(glm::scale(spanning({-1, -1, -20}, {20, 20, 20}), {mirror, 1, 1}));
        const Walker walker = course.walkerAt();
        CHECK(walker.feet().x == about(-1.5, 0.25));
        CHECK(walker.feet().y == about(0));
    }
    SECTION("a thin wall") {
        course.addBox({mirror * 0.03 - 0.05, 0, -9}, {mirror * 0.03 + 0.05, 9, 9});
        CHECK(course.walkerAt().feet().x == about(mirror * -0.32, 0.06));
    }
    SECTION("a room that is too low") {
        course.addBox({-30, 1.5, -30}, {30, 1.7, 30});
        const Walker walker = course.walkerAt();
        CHECK(walker.feet().y == about(1.7));
        CHECK(walker.feet().x == about(0));
    }
}

TEST_CASE("a moving wall pushes one along, and a rising floor lifts one") {
    Course course;
    course.addBox({-9, -1, -9}, {9, 0, 9});
    course.addBox({-1.2, 0, -9}, {-1, 9, 9});
    Walker walker = course.walkerAt();
    for (int frame = 0; frame < 60; ++frame) {
        course.meshes[0].matrix[3].y += 0.02;
        course.meshes[1].matrix[3].x += 0.05;
        walker.advance({}, 1.0 / 60);
    }
    CHECK(walker.feet().x == about(2.25));
    CHECK(walker.feet().y == about(1.2));
    CHECK(walker.feet().z == about(0));
}

TEST_CASE("a body beyond the limits is brought within them") {
    const Course course;
    const Body body = course.walkerAt({}, {1, -3, 9, 1e300}).body();
    CHECK(body == Body{1, leastBody.radius, 0.5, greatestBody.speed});
}
