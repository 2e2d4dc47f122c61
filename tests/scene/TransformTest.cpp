#include "tests/support/Catch.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Scenes.h"

namespace diorama::test {

TEST_CASE("any transform is found again in its matrix, mirrored and flattened ones too") {
    RandomEdits random(1);
    const auto anyTransform = [&] {
        return Transform{std::get<glm::vec3>(random.value(Field::Position)),
                         std::get<glm::quat>(random.value(Field::Rotation)),
                         std::get<glm::vec3>(random.value(Field::Scale))};
    };
    for (int round = 0; round < 2000; ++round) {
        const Transform transform = anyTransform();
        const Decomposed found = decompose(transform.matrix(), anyTransform());
        REQUIRE(found.isExact);
        REQUIRE(areClose(found.transform.matrix(), transform.matrix()));
        REQUIRE(check(Field::Rotation, found.transform.rotation));
        REQUIRE(glm::distance(decompose(transform.matrix(), transform).transform.scale, transform.scale) <
                1e-5F);
    }
}

TEST_CASE("a matrix with shear, or that is not finite, gives a finite transform and says so") {
    glm::dmat4 matrix(1);
    matrix[1].x = GENERATE(0.5, 1e300, std::numeric_limits<double>::quiet_NaN());
    const Decomposed found = decompose(matrix);
    CHECK_FALSE(found.isExact);
    CHECK(check(box(1, "Crate", noKey, found.transform)));
}

TEST_CASE("angles come back from the rotation that they make") {
    const glm::vec3 degrees =
        GENERATE(glm::vec3(0, 90, 0), glm::vec3(30, -120, 45), glm::vec3(-90, 40, 0), glm::vec3(90, -10, 0),
                 glm::vec3(0, 170, -170), glm::vec3(120, 30, 0), glm::vec3(-100, 0, 20),
                 glm::vec3(150, 10, -10), glm::vec3(-25, 180, 0));
    CHECK(glm::distance(degreesOf(rotationFromDegrees(degrees)), degrees) < 1e-3F);
}

TEST_CASE("a turn about one axis reads as that turn alone, from above -180 to 180") {
    for (int axis = 0; axis < 3; ++axis) {
        for (int angle = -180; angle <= 360; angle += 5) {
            glm::vec3 turned(0);
            glm::vec3 read(0);
            turned[axis] = float(angle);
            read[axis] = float(angle > 180 ? angle - 360 : angle == -180 ? 180 : angle);
            CAPTURE(axis, angle);
            CHECK(glm::distance(degreesOf(rotationFromDegrees(turned)), read) < 1e-3F);
        }
    }
}

TEST_CASE("whichever angles are chosen make the same rotation") {
    for (int index = 0; index < 12 * 12 * 12; ++index) {
        const glm::quat turn =
            rotationFromDegrees(glm::vec3(glm::ivec3(index, index / 12, index / 144) % 12) * 30.0F);
        CHECK(std::abs(glm::dot(rotationFromDegrees(degreesOf(turn)), turn)) == Approx(1).margin(1e-6));
    }
}

TEST_CASE("a heading of 90 degrees turns a camera from -Z to -X") {
    const glm::vec3 facing = rotationFromDegrees({0, 90, 0}) * glm::vec3(0, 0, -1);
    CHECK(glm::distance(facing, glm::vec3(-1, 0, 0)) < 1e-6F);
}

TEST_CASE("a rotation is scaled to length 1 once, and then left alone") {
    const glm::quat once = normalized(glm::quat(3, 1, 2, 5));
    CHECK(glm::length(once) == Approx(1));
    CHECK(normalized(once) == once);
    CHECK(normalized(glm::quat(1e-40F, 0, 0, 0)) == glm::quat(1, 0, 0, 0));
}

} // namespace diorama::test
