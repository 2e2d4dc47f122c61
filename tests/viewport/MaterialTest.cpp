#include "tests/support/Catch.h"
#include "tests/viewport/Studio.h"

using namespace diorama;
using namespace diorama::test;

namespace {

/// Four cards fit into a picture, each a little smaller than its quarter.
Transform quarter(float right, float up, glm::vec3 scale = glm::vec3(1)) {
    return {.position = {right, up, 0}, .scale = scale * 0.8F};
}

Material pictured(Slot slot, const Texture& texture, Material material = {}) {
    material.texture(slot) = texture;
    return material;
}

/// The hues of the left and right halves of the card there.
std::string halvesAt(const QImage& picture, double right, double up) {
    return hueOf(colorAt(picture, right - 0.4, up)) + " " + hueOf(colorAt(picture, right + 0.4, up));
}

} // namespace

TEST_CASE("a colour picture follows its transform, its wrapping and its set of coordinates") {
    const AssetName picture = storePicture(Qt::red, Qt::green);
    StoredMesh second = card(pictured(Slot::Color, {.picture = picture, .usesSecondUvs = true}));
    second.parts[0].secondUvs.assign(4, {0.25, 0.5});
    Studio studio;
    studio.add(card(pictured(Slot::Color, {picture})), quarter(-1, 1));
    studio.add(card(pictured(Slot::Color, {.picture = picture, .offset = {0.5, 0}})), quarter(1, 1));
    studio.add(card(pictured(Slot::Color, {.picture = picture, .wrapU = Wrap::Clamp, .offset = {0.5, 0}})),
               quarter(-1, -1));
    studio.add(second, quarter(1, -1));

    const QImage drawn = studio.front();
    CHECK(halvesAt(drawn, -1, 1) == "red green");
    CHECK(halvesAt(drawn, 1, 1) == "green red");
    CHECK(halvesAt(drawn, -1, -1) == "green green");
    CHECK(halvesAt(drawn, 1, -1) == "red red");
}

TEST_CASE("a shape's size repeats its picture, and its scale stretches it") {
    const FieldValue picture{Field::Texture, storePicture(Qt::red, Qt::green)};
    Studio studio;
    studio.add(Kind::Box, {{0, 1, 0}}, {picture, {Field::Size, glm::vec3(2, 1, 1)}});
    studio.add(Kind::Box, {.position = {0, -1, 0}, .scale = {2, 1, 1}}, {picture});

    const QImage drawn = studio.front();
    const auto huesAt = [&](double up) {
        return hueOf(colorAt(drawn, -0.25, up)) + " " + hueOf(colorAt(drawn, 0.25, up));
    };
    CHECK(huesAt(1) == "green red");
    CHECK(huesAt(-1) == "red green");
}

TEST_CASE("copies of a model differ by their overrides, and any shape takes a picture") {
    StoredMesh painted = card();
    painted.parts[0].colors.assign(4, {0, 65535, 0, 65535});
    Studio studio;
    studio.add(card({.color = {1, 0, 0, 1}}), quarter(-1, 1));
    studio.add(card({.color = {1, 0, 0, 1}}), quarter(1, 1), {{Field::Color, blue}});
    studio.add(painted, quarter(-1, -1));
    studio.add(Kind::Box, quarter(1, -1, glm::vec3(2)), {{Field::Texture, storePicture(Qt::blue, Qt::red)}});

    const QImage drawn = studio.front();
    CHECK(halvesAt(drawn, -1, 1) == "red red");
    CHECK(halvesAt(drawn, 1, 1) == "blue blue");
    CHECK(halvesAt(drawn, -1, -1) == "green green");
    CHECK(halvesAt(drawn, 1, -1) == "blue red");
}

TEST_CASE("models too small to make out keep their colour") {
    Studio studio;
    const Key first = studio.add(card(pictured(Slot::Color, {storePicture(Qt::green, Qt::green)})),
                                 {.scale = glm::vec3(0.01)});
    Node copy = *studio.scene.find(first);
    for (int index = 0; index < 100; ++index) {
        copy.key = Key{quint64(100 + index)};
        copy.transform.position = glm::vec3(index % 10 - 5, std::floor(index / 10.0) - 5, 0) / 20.0F;
        studio.scene.put(share(copy));
    }
    CHECK(hueOf(colorAt(studio.front(), 0, 0)) == "green");
}

TEST_CASE("alpha is ignored, cut out or blended, as the material says") {
    const Texture faint{storePicture(Qt::red, QColor(255, 0, 0, 100))};
    Studio studio;
    studio.add(Kind::Box, {.position = {0, 0, -1}, .scale = {9, 9, 1}}, {{Field::Color, green}});
    studio.add(card(pictured(Slot::Color, faint)), quarter(-1, 1));
    studio.add(card(pictured(Slot::Color, faint, {.alphaMode = AlphaMode::Mask})), quarter(1, 1));
    studio.add(card(pictured(Slot::Color, faint, {.alphaMode = AlphaMode::Blend})), quarter(-1, -1));
    studio.set(environmentKey, Field::Shadows, false);

    const QImage drawn = studio.front();
    CHECK(halvesAt(drawn, -1, 1) == "red red");
    CHECK(halvesAt(drawn, 1, 1) == "red green");
    CHECK(hueOf(colorAt(drawn, -1.4, -1)) == "red");
    CHECK(colorAt(drawn, -0.6, -1).red() > 120);
    CHECK(colorAt(drawn, -0.6, -1).green() > 120);
}

TEST_CASE("a back face shows only if it is double-sided, and is lit as a front; a mirror keeps the front") {
    const Material single{.color = {1, 0, 0, 1}};
    StoredMesh noNormals = card({.color = {1, 0, 0, 1}, .isDoubleSided = true});
    const auto turned = [](Transform place) {
        place.rotation = rotationFromDegrees({0, 180, 0});
        return place;
    };
    Studio studio;
    studio.add(card(single), quarter(-1, 1, {-1, 1, 1}));
    studio.add(card(single), turned(quarter(1, 1)));
    studio.add(noNormals, turned(quarter(-1, -1)));
    noNormals.parts[0].normals.clear();
    studio.add(noNormals, turned(quarter(1, -1, {-1, 1, 1})));

    const QImage drawn = studio.front();
    CHECK(hueOf(colorAt(drawn, -1, 1)) == "red");
    CHECK(hueOf(colorAt(drawn, 1, 1)) == "grey");
    CHECK(colorAt(drawn, -1, -1).red() == Approx(colorAt(drawn, -1, 1).red()).margin(2));
    CHECK(colorAt(drawn, 1, -1).red() == Approx(colorAt(drawn, -1, 1).red()).margin(2));
}

TEST_CASE("unlit and emitting materials show in the dark") {
    const Texture halves{storePicture(Qt::red, Qt::green)};
    Studio studio;
    studio.darken();
    studio.add(card(pictured(Slot::Color, halves, {.isUnlit = true})), quarter(-1, 1));
    studio.add(card(pictured(Slot::Emission, halves, {.emission = {0, 1, 1}})), quarter(1, 1));
    studio.add(card(pictured(Slot::Color, halves)), quarter(-1, -1));

    const QImage drawn = studio.front();
    CHECK(halvesAt(drawn, -1, 1) == "red green");
    CHECK(halvesAt(drawn, 1, 1) == "grey green");
    CHECK(halvesAt(drawn, -1, -1) == "grey grey");
}

TEST_CASE("a normal map turns a surface to the right and upwards as glTF says") {
    Studio studio;
    studio.darken();
    studio.add(Kind::DirectionalLight, {.rotation = rotationFromDegrees({-45, 60, 0})});
    studio.add(card(pictured(Slot::Normal, {storePicture({38, 128, 218}, {218, 128, 218})})), quarter(-1, 1));
    studio.add(card(pictured(Slot::Normal, {storePicture({128, 38, 218}, {128, 218, 218})})), quarter(1, 1));

    const QImage drawn = studio.front();
    CHECK(colorAt(drawn, -0.6, 1).red() > colorAt(drawn, -1.4, 1).red() + 60);
    CHECK(colorAt(drawn, 1.4, 1).red() > colorAt(drawn, 0.6, 1).red() + 60);
}

TEST_CASE("occlusion is a picture's red, and metal its blue") {
    Studio studio;
    studio.set(environmentKey, Field::SunIntensity, 0.0F);
    const Texture yellowThenCyan{storePicture(Qt::yellow, Qt::cyan)};
    studio.add(card(pictured(Slot::Occlusion, yellowThenCyan)), quarter(-1, 1));
    studio.add(card(pictured(Slot::MetallicRoughness, yellowThenCyan, {.metallic = 1, .roughness = 0.1F})),
               quarter(1, 1));
    studio.add(card({.metallic = 0, .roughness = 0.1F}), quarter(-1, -1));
    studio.add(card({.metallic = 1, .roughness = 0.1F}), quarter(1, -1));

    const QImage drawn = studio.front();
    CHECK(colorAt(drawn, -1.4, 1).red() > 100);
    CHECK(colorAt(drawn, -0.6, 1).red() < 5);
    REQUIRE(std::abs(colorAt(drawn, -1, -1).red() - colorAt(drawn, 1, -1).red()) > 15);
    CHECK(colorAt(drawn, 0.6, 1).red() == Approx(colorAt(drawn, -1, -1).red()).margin(2));
    CHECK(colorAt(drawn, 1.4, 1).red() == Approx(colorAt(drawn, 1, -1).red()).margin(2));
}
