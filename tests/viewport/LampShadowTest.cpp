#include "core/evaluate/Evaluator.h"
#include "tests/support/Catch.h"
#include "tests/viewport/Studio.h"
#include "ui/viewport/batching/LampMaps.h"

#include <set>

using namespace diorama;
using namespace diorama::drawing;
using namespace diorama::test;

namespace {

Studio groundAtNight() {
    Studio studio;
    studio.darken();
    studio.add(Kind::Plane, {.scale = {10, 1, 10}});
    return studio;
}

/// Hollow, with walls and a roof of 0.1 m. Returns its key.
Key addHut(Studio& studio, glm::vec2 place, float width) {
    const Key hut =
        studio.add(Kind::Box, {{place.x, 0.5, place.y}}, {{Field::Size, glm::vec3(width, 1, width)}});
    studio.add(
        Kind::Box, {{0, -0.1, 0}},
        {{Field::Parent, hut}, {Field::Cut, true}, {Field::Size, glm::vec3(width - 0.2F, 1, width - 0.2F)}});
    return hut;
}

/// With the cuts taken out.
QImage fromAbove(Studio studio) {
    Evaluator evaluator;
    evaluator.follow(studio.scene);
    studio.scene = evaluator.shown();
    return studio.top();
}

std::set<Key> shadowedFrom(LampRows& rows, const Scene& scene, const Viewpoint& view,
                           std::optional<double> cutAway = {}) {
    Instances instances;
    instances.show(scene);
    instances.update();
    const QSize size(800, 600);
    std::vector<Lamp> lamps = rankLamps(instances, Frustum::of(view, size, {{}, size}, {}), cutAway);
    rows.assign(lamps);
    std::set<Key> keys;
    std::set<int> usedRows;
    for (const Lamp& lamp : lamps) {
        if (lamp.hasShadows()) {
            keys.insert(lamp.key);
            usedRows.insert(lamp.row);
        }
    }
    CHECK(usedRows.size() == keys.size());
    return keys;
}

} // namespace

TEST_CASE("a lamp in a closed room leaves the ground outside dark, and shines through a cut door") {
    const glm::vec2 side = GENERATE(glm::vec2(1, 0), glm::vec2(-1, 0), glm::vec2(0, 1), glm::vec2(0, -1));
    const Kind kind = GENERATE(Kind::PointLight, Kind::SpotLight);
    Studio studio = groundAtNight();
    const Key hut = addHut(studio, {0, 0}, 1.6F);
    const Key lamp =
        studio.add(kind, {{0, 0.5, 0}, rotationFromDegrees({-90, 0, 0})}, {{Field::Intensity, 8.0F}});
    if (kind == Kind::SpotLight) {
        studio.set(lamp, Field::ConeAngle, 175.0F);
        studio.set(lamp, Field::ConeSoftness, 0.0F);
    }
    QImage black(64, 64, QImage::Format_RGB32);
    black.fill(Qt::black);
    CHECK(differenceOf(fromAbove(studio), black) < 0.1);

    // It is 0.4 m wide at 0.8 m from the lamp, so the light is 0.8 m wide at twice that distance.
    studio.add(Kind::Box, {{0.75 * side.x, -0.2, -0.75 * side.y}},
               {{Field::Parent, hut}, {Field::Cut, true}, {Field::Size, glm::vec3(0.4, 0.6, 0.4)}});
    const QImage picture = fromAbove(studio);
    const auto outside = [&](double ahead, double aside) {
        return lightAt(picture, side.x * ahead + side.y * aside, side.y * ahead + side.x * aside);
    };
    CHECK(outside(1.6, 0.28) > 60);
    CHECK(outside(1.6, -0.28) > 60);
    CHECK(outside(1.6, 0.55) < 3);
    CHECK(outside(1.6, -0.55) < 3);
    CHECK(outside(-1.6, 0) < 3);
}

TEST_CASE("each of eight lamps is stopped by its own room, and a ninth, the faintest, is not") {
    Studio studio = groundAtNight();
    for (int index = 0; index < 9; ++index) {
        const auto [row, column] = std::div(index, 3);
        const glm::vec2 place = glm::vec2(column - 1, row - 1) * 1.4F;
        addHut(studio, place, 0.6F);
        studio.add(Kind::PointLight, {{place.x, 0.5, place.y}},
                   {{Field::Color, index == 0 ? green : red}, {Field::Intensity, index == 0 ? 2.0F : 50.0F}});
    }
    const QImage picture = fromAbove(studio);
    CHECK(hueOf(colorAt(picture, -0.9, 1.4)) == "green");
    for (double right : {-0.7, 0.7}) {
        for (double up : {-0.7, 0.7}) {
            CHECK(colorAt(picture, right, up).red() < 3);
        }
    }
}

TEST_CASE("open ground does not shade itself, however low the lamp, nor do its bulb, its lantern or glass") {
    const float height = GENERATE(0.1F, 1.5F);
    Studio studio = groundAtNight();
    studio.add(Kind::PointLight, {{0, height, 0}}, {{Field::Intensity, 3.0F}, {Field::Range, 1000.0F}});
    const QImage bare = studio.top();

    // Eight brighter lamps under the ground take all the shadow maps.
    Studio unshadowed = studio;
    for (int index = 0; index < maxShadowedLamps; ++index) {
        unshadowed.add(Kind::PointLight, {{0, -0.1, 0}}, {{Field::Intensity, 1000.0F}});
    }
    CHECK(lightAt(bare, 1, 1) > 10);
    CHECK(differenceOf(bare, unshadowed.top()) < 0.1);

    studio.add(Kind::Sphere, {{0, height, 0}}, {{Field::Size, glm::vec3(0.15F)}});
    StoredMesh lantern = card();
    lantern.parts[0].positions = {{0.1, -1, -0.2}, {0.1, -1, 0.2}, {0.1, 0.1, 0.2}, {-0.1, 0.1, -0.2}};
    studio.add(lantern, {{0, height, 0}});
    studio.add(Kind::Box, {{-0.5, 1, 0}}, {{Field::Size, glm::vec3(0.05, 2, 1)}, {Field::Opacity, 0.3F}});
    const QImage furnished = studio.top();
    for (double right : {-1.5, 1.5}) {
        CHECK(lightAt(furnished, right, 0) == Approx(lightAt(bare, right, 0)).margin(3));
    }
}

TEST_CASE("shadows go to the lamps that light what is seen, and stay there while the camera sways") {
    // Keys 1 to 40, two metres apart along X.
    Studio street;
    for (int index = 1; index <= 40; ++index) {
        street.add(Kind::PointLight, {{2 * index, 2, 0}});
    }
    const auto lookingAt = [](double x) {
        return Viewpoint{.target = {x, 0, 0}, .orientation = facing(0, -30)};
    };
    const auto keysFrom = [](quint64 first) {
        std::set<Key> keys;
        for (quint64 key = first; key < first + maxShadowedLamps; ++key) {
            keys.insert(Key{key});
        }
        return keys;
    };
    LampRows rows;
    CHECK(shadowedFrom(rows, street.scene, lookingAt(21)) == keysFrom(7));
    CHECK(shadowedFrom(rows, street.scene, lookingAt(61)) == keysFrom(27));

    // At 62, lamps 27 and 35 matter equally.
    for (double x : {61.8, 62.2, 61.8, 62.2}) {
        CHECK(shadowedFrom(rows, street.scene, lookingAt(x)) == keysFrom(27));
    }
    LampRows fresh;
    CHECK(shadowedFrom(fresh, street.scene, lookingAt(62.2)) == keysFrom(28));
}

TEST_CASE("the lamps of a storey that is cut away leave the shadows to those of the storey below") {
    Studio house;
    for (float height : {2.5F, 5.5F}) {
        for (int index = 0; index < maxShadowedLamps; ++index) {
            house.add(Kind::PointLight, {{index - 4, height, 0}});
        }
    }
    LampRows rows;
    const Viewpoint above{.orientation = facing(0, -90), .distance = 20};
    CHECK(*shadowedFrom(rows, house.scene, above).begin() > Key{1});
    CHECK(*shadowedFrom(rows, house.scene, above, 1.2).rbegin() == Key{maxShadowedLamps});
}
