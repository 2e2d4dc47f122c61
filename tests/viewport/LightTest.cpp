#include "tests/support/Catch.h"
#include "tests/viewport/Studio.h"

using namespace diorama;
using namespace diorama::test;

namespace {

const Transform wideFloor{.scale = {10, 1, 10}};

} // namespace

TEST_CASE("the sun casts a shadow away from itself, until shadows are turned off") {
    Studio studio;
    studio.add(Kind::Plane, wideFloor);
    studio.add(Kind::Box, {.position = {0, 0.5, 0}});
    studio.set(environmentKey, Field::SunHeading, 90.0F);
    studio.set(environmentKey, Field::SunElevation, 45.0F);

    const QImage shaded = studio.top();
    CHECK(lightAt(shaded, -1, 0) < lightAt(shaded, 1, 0) - 30);
    CHECK(lightAt(shaded, -1, 1.5) == Approx(lightAt(shaded, 1, 0)).margin(3));

    studio.set(environmentKey, Field::Shadows, false);
    CHECK(lightAt(studio.top(), -1, 0) == Approx(lightAt(shaded, 1, 0)).margin(3));
}

TEST_CASE("a point light ends at its range, a spot light at its cone, and a hidden light is off") {
    Studio studio;
    studio.darken();
    studio.add(Kind::Plane, wideFloor);
    const glm::quat down = rotationFromDegrees({-90, 0, 0});
    studio.add(Kind::PointLight, {{-1, 0.5, -1}},
               {{Field::Color, red}, {Field::Intensity, 1.0F}, {Field::Range, 0.9F}});
    studio.add(Kind::SpotLight, {{1, 1, -1}, down}, {{Field::Color, green}, {Field::Intensity, 2.0F}});
    studio.add(Kind::PointLight, {{0, 0.5, 1}}, {{Field::Visible, false}});

    const QImage picture = studio.top();
    CHECK(hueOf(colorAt(picture, -1, 1)) == "red");
    CHECK(lightAt(picture, -1, 0) < 3);
    CHECK(hueOf(colorAt(picture, 1.3, 1)) == "green");
    CHECK(lightAt(picture, 1.8, 1) < 3);
    CHECK(lightAt(picture, 0, -1) < 3);

    studio.add(Kind::DirectionalLight, {.rotation = down}, {{Field::Color, blue}});
    CHECK(hueOf(colorAt(studio.top(), 0, -1)) == "blue");
}

TEST_CASE("a glowing shape shows in the dark with a halo, and very bright light keeps its hue") {
    Studio studio;
    studio.darken();
    studio.add(Kind::Box, {{-1, 0, 0}}, {{Field::Color, Color::fromRgb(0xff8020)}, {Field::Emission, 6.0F}});
    studio.add(Kind::Box, {{1, 0, 0}});

    const QImage picture = studio.front();
    CHECK(colorAt(picture, -1, 0).red() > colorAt(picture, -1, 0).green() + 20);
    CHECK(colorAt(picture, -1, 0.57).red() > 30);
    CHECK(lightAt(picture, 1, 0) < 3);
}

TEST_CASE("glass shows what is behind it, and the nearer pane leads, whichever was added first") {
    const float redDepth = GENERATE(1.0F, -1.0F);
    Studio studio;
    studio.add(Kind::Box, {{0, 0, redDepth}}, {{Field::Color, red}, {Field::Opacity, 0.8F}});
    studio.add(Kind::Cylinder, {{0, 0, -redDepth}}, {{Field::Color, blue}, {Field::Opacity, 0.8F}});
    studio.add(Kind::Box, {{1.4, 0, 1}}, {{Field::Opacity, 0.2F}});
    studio.add(Kind::Box, {{1.4, 0, -1}}, {{Field::Color, green}});

    const QImage picture = studio.front();
    CHECK(hueOf(colorAt(picture, 0, 0)) == (redDepth > 0 ? "red" : "blue"));
    CHECK(hueOf(colorAt(picture, 1.4, 0)) == "green");
}

TEST_CASE("a mirrored shape is lit as its twin is") {
    const glm::vec3 mirror = GENERATE(glm::vec3(-1, 1, 1), glm::vec3(-1, -1, -1));
    const auto pictureWith = [](glm::vec3 scale) {
        Studio studio;
        studio.add(Kind::Sphere, {.position = {-1, 1, 0}, .scale = scale});
        const Key parent = studio.add(Kind::Group, {{1, 1, 0}, rotationFromDegrees({20, 30, 0}), scale});
        studio.set(studio.add(Kind::Box), Field::Parent, parent);
        studio.add(Kind::Plane, {{0, -1, 0}, rotationFromDegrees({60, 0, 0}), scale});
        return studio.front();
    };
    const QImage twin = pictureWith(glm::vec3(1));
    CHECK(lightAt(twin, -1.2, 1.3) > lightAt(twin, -0.8, 0.7) + 30);
    CHECK(differenceOf(pictureWith(mirror), twin) < 0.2);
}

TEST_CASE("a zero or enormous scale spoils nothing else") {
    Studio studio;
    studio.add(Kind::Sphere, {{-1, 0, 0}}, {{Field::Emission, 3.0F}});
    studio.add(Kind::Box, {{1, 0, 0}});
    const QImage before = studio.front();

    const Key nothing = studio.add(Kind::Group, {.scale = {0, 0, 0}});
    studio.set(studio.add(Kind::Box), Field::Parent, nothing);
    studio.set(studio.add(Kind::SpotLight, {}, {{Field::Range, 0.01F}}), Field::Parent, nothing);
    studio.add(Kind::Torus, {.scale = {0, 1, 0}});
    studio.add(Kind::Box, {.scale = glm::vec3(3e38F)});
    CHECK(differenceOf(studio.front(), before) < 0.2);
}

TEST_CASE("a shape scaled flat is lit as a thin one is") {
    Studio studio;
    studio.add(Kind::Box, {.position = {-1, 0, 0}, .scale = {1, 1, 0}});
    studio.add(Kind::Box, {.position = {1, 0, 0}, .scale = {1, 1, 0.01}});

    const QImage picture = studio.front();
    CHECK(lightAt(picture, -1, 0) == Approx(lightAt(picture, 1, 0)).margin(3));
}
