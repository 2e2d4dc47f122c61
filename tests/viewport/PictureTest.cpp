#include "ui/viewport/Picture.h"
#include "core/store/SceneFile.h"
#include "tests/support/Catch.h"
#include "tests/viewport/Studio.h"
#include "ui/assets/AssetCache.h"
#include "ui/workspace/CameraFit.h"

#include <QFile>
#include <QSet>

using namespace diorama;
using namespace diorama::test;

namespace {

Studio stillLife(float size, glm::vec3 place) {
    Studio studio;
    studio.add(Kind::Box, {.position = place, .scale = glm::vec3(4, 0.25, 4) * size});
    studio.add(Kind::Sphere, {.position = place + glm::vec3(0, size, 0), .scale = glm::vec3(size)},
               {{Field::Color, red}});
    return studio;
}

QRect areaOfHue(const QImage& picture, const std::string& hue) {
    QRect area;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            area |= hueOf(picture.pixelColor(x, y)) == hue ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return area;
}

} // namespace

TEST_CASE("a picture frames all that is visible, closely") {
    const QSize size = GENERATE(QSize(120, 60), QSize(60, 120));
    Studio studio;
    studio.add(Kind::Sphere, {{50, 3, 0}}, {{Field::Color, red}});
    studio.add(Kind::Cone, {{53, 5, 1}}, {{Field::Color, red}});
    studio.add(Kind::Box, {{-500, 0, 0}}, {{Field::Visible, false}});

    const QImage picture = renderPicture(studio.scene, size).value();
    REQUIRE(picture.size() == size);
    const QRect area = areaOfHue(picture, "red");
    CHECK(picture.rect().adjusted(2, 2, -2, -2).contains(area));
    CHECK(std::max(area.width() * 1.0 / size.width(), area.height() * 1.0 / size.height()) > 0.7);
}

TEST_CASE("framing a wide floor looks at its middle, and passes over a stray far beyond it") {
    Studio studio;
    studio.add(Kind::Plane, {.position = {7, 2, 0}, .scale = {100, 1, 100}}, {{Field::Color, red}});
    studio.add(Kind::Box, {{1e20F, 0, 0}});

    AssetCache assets;
    CHECK(glm::distance(framingVisible(studio.scene, {}, 1, assets).target, glm::dvec3(7, 2, 0)) < 1e-3);
}

TEST_CASE("a teacup, a town, and a table far from the origin are drawn alike") {
    const QImage usual = renderPicture(stillLife(1, {0, 0, 0}).scene, {96, 64}).value();
    REQUIRE(!areaOfHue(usual, "red").isEmpty());
    const Studio other =
        GENERATE(stillLife(0.002F, {0, 0, 0}), stillLife(3000, {0, 0, 0}), stillLife(1, {1e6F, 0, -1e6F}));
    CHECK(differenceOf(renderPicture(other.scene, {96, 64}).value(), usual) < 0.5);
}

TEST_CASE("a teacup keeps its shadow in the middle of a town") {
    Studio studio;
    studio.add(Kind::Plane, {.scale = {5000, 1, 5000}});
    studio.add(Kind::Box, {.position = {0, 0.02, 0}, .scale = glm::vec3(0.04)});
    studio.set(environmentKey, Field::SunHeading, 90.0F);
    const Key camera =
        studio.add(Kind::Camera, {{0, 1, 0}, rotationFromDegrees({-90, 0, 0})}, {{Field::ViewHeight, 0.16F}});

    const QImage picture = renderPicture(studio.scene, {64, 64}, camera).value();
    CHECK(colorAt(picture, -0.9, 0).red() < colorAt(picture, 1.2, 0).red() - 30);
    CHECK(colorAt(picture, -1.2, 1.5).red() == Approx(colorAt(picture, 1.2, 0).red()).margin(4));
}

TEST_CASE("a camera far from what it sees still sees shadows") {
    Studio studio;
    studio.add(Kind::Plane, {.scale = {2000, 1, 2000}});
    studio.add(Kind::Box, {.position = {0, 100, 0}, .scale = glm::vec3(200)});
    studio.set(environmentKey, Field::SunHeading, 90.0F);
    const Key camera = studio.add(Kind::Camera, {{0, 900, 0}, rotationFromDegrees({-90, 0, 0})});

    const QImage picture = renderPicture(studio.scene, {64, 64}, camera).value();
    CHECK(colorAt(picture, -1.1, 0).red() < colorAt(picture, 1.1, 0).red() - 30);
}

TEST_CASE("slanted edges are smooth") {
    Studio studio;
    studio.darken();
    studio.add(Kind::Box, {{}, rotationFromDegrees({0, 0, 10}), {3, 1, 1}}, {{Field::Emission, 1.0F}});

    const QImage picture = studio.front();
    QSet<int> shades;
    for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
        shades.insert(qRed(picture.pixel(pixel % picture.width(), pixel / picture.width())) / 20);
    }
    CHECK(shades.size() >= 7);
}

TEST_CASE("a picture that is drawn in tiles has no seam") {
    Studio studio;
    studio.add(Kind::Cylinder, {{}, rotationFromDegrees({0, 0, 90}), {1, 1000, 1}}, {{Field::Color, red}});
    studio.add(Kind::Box, {{130, 0, 1}}, {{Field::Color, green}});
    const Key camera = studio.add(Kind::Camera, {{0, 0, 10}}, {{Field::ViewHeight, 2.0F}});

    const QImage picture = renderPicture(studio.scene, {4400, 32}, camera).value();
    CHECK(differenceOf(picture.copy(2044, 0, 8, 32), picture.copy(1000, 0, 8, 32)) < 2);
    CHECK(hueOf(picture.pixelColor(2048, 16)) == "red");
    CHECK(areaOfHue(picture, "green") == QRect(2200 + 130 * 16 - 8, 8, 16, 16));
}

TEST_CASE("an empty scene and a single pixel make pictures too") {
    CHECK(renderPicture({}, {40, 30}).value().pixelColor(20, 25).value() > 50);
    CHECK(renderPicture(stillLife(1, {}).scene, {1, 1}).value().pixelColor(0, 0).value() > 50);
}

TEST_CASE("a picture that cannot be made says why") {
    Studio studio;
    const Key box = studio.add(Kind::Box);
    CHECK(renderPicture(studio.scene, {0, 10}).error().contains("0 by 10"));
    CHECK(renderPicture(studio.scene, {10, maxPictureSide + 1}).error().contains("16384"));
    CHECK(renderPicture(studio.scene, {10, 10}, box).error().contains("camera"));
    CHECK(renderPicture(studio.scene, {10, 10}, Key{99}).error().contains("camera"));
}

TEST_CASE("the example is as Diorama would save it") {
    QFile file(":/example.diorama");
    REQUIRE(file.open(QFile::ReadOnly));
    CHECK(sceneToJson(readSceneFile(file.fileName()).value()) == file.readAll());
}
