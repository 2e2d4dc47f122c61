#include "core/evaluate/Evaluator.h"
#include "tests/support/Land.h"
#include "tests/viewport/Window.h"
#include "ui/viewport/Picture.h"
#include "ui/viewport/batching/Instances.h"
#include "ui/viewport/batching/Sun.h"
#include "ui/viewport/overlay/Markers.h"
#include "ui/workspace/People.h"

using namespace diorama;
using namespace diorama::test;

namespace {

constexpr Key roadKey{700};

Node greenMeadow(float side = 160) {
    return flatTerrain(side).with(Field::Color, green);
}

Node greenHills(float side) {
    return greenMeadow(side).with(Field::Relief, 25.0F).with(Field::HillSize, 40.0F);
}

Scene sceneWithLand(const QList<NodeRef>& nodes) {
    Scene scene;
    for (const NodeRef& node : nodes) {
        scene.put(node);
    }
    return scene;
}

NodeRef paintOf(quint64 key, Color color) {
    return share(Node{Key{key}, Kind::Material}.with(Field::Color, color));
}

NodeRef paintedAt(quint64 key, glm::vec2 place, quint64 material) {
    return share(strokeOn(key, "paint", Points(20, place), 8).with(Field::Material, Key{material}));
}

void lookAtLand(Window& window, const Viewpoint& viewpoint, Shading shading = Shading::Unlit) {
    window.viewport.makeBare();
    window.change([&](Settings& settings) { settings.shading = shading; });
    window.workspace.view().camera().setViewpoint(viewpoint);
}

QColor landColorAt(Window& window, glm::dvec3 place) {
    return window.picture().pixelColor(window.pixelOf(place) * window.viewport.devicePixelRatio());
}

int channelGap(const QColor& one, const QColor& other) {
    return std::max({std::abs(one.red() - other.red()), std::abs(one.green() - other.green()),
                     std::abs(one.blue() - other.blue())});
}

/// Of the pixels in the middle half of each side, those that are not that colour.
int strayPixels(const QImage& picture, const QColor& color, int margin = 2) {
    int count = 0;
    for (int y = picture.height() / 4; y < picture.height() * 3 / 4; ++y) {
        for (int x = picture.width() / 4; x < picture.width() * 3 / 4; ++x) {
            count += channelGap(picture.pixelColor(x, y), color) > margin ? 1 : 0;
        }
    }
    return count;
}

Viewpoint fromAbove(double distance, double pitch = -80) {
    return {.target = {0, 0, 0}, .orientation = facing(0, pitch), .distance = distance};
}

} // namespace

TEST_CASE("a terrain shows its layers blended in linear light, and follows strokes as they come and go") {
    const Node terrain = greenMeadow().with(Field::LowMaterial, Key{1}).with(Field::LowBelow, 0.0F);
    QList<NodeRef> nodes{share(terrain), paintOf(1, red)};
    for (quint32 index = 0; index < 7; ++index) {
        nodes.append(paintOf(10 + index, Color::fromRgb(0x2000ff + index * 0x201000)));
        nodes.append(paintedAt(1000 + index, {float(index) * 20 - 60, 20}, 10 + index));
    }
    nodes.append(paintOf(20, Color::fromRgb(0xffffff)));
    Window window(sceneWithLand(nodes));
    lookAtLand(window, fromAbove(150));

    // Half of full light is 188 in sRGB.
    const QColor halfAndHalf(188, 188, 0);
    CHECK(channelGap(landColorAt(window, {-16, 0, -16}), halfAndHalf) <= 2);
    for (int index = 0; index < 7; ++index) {
        CHECK(channelGap(landColorAt(window, {index * 20 - 60, 0, 20}),
                         QColor(0x2000ff + index * 0x201000)) <= 3);
    }

    // There four tiles meet.
    window.model.editAsOther(Add{{paintedAt(2000, {-16, -16}, 20)}});
    CHECK(channelGap(landColorAt(window, {-16, 0, -16}), Qt::white) <= 3);
    window.model.editAsOther(Delete{{Key{2000}}});
    CHECK(channelGap(landColorAt(window, {-16, 0, -16}), halfAndHalf) <= 2);
    window.model.editAsOther(Set{{meadow}, Field::Color, blue});
    CHECK(channelGap(landColorAt(window, {-16, 0, -16}), QColor(188, 0, 188)) <= 2);
    window.model.editAsOther(Set{{Key{1}}, Field::Color, blue});
    CHECK(channelGap(landColorAt(window, {-16, 0, -16}), Qt::blue) <= 2);
}

TEST_CASE("a terrain that is changed stroke by stroke looks as one that is drawn afresh") {
    QList<NodeRef> nodes{share(greenHills(150).with(Field::SlopeMaterial, Key{1})), paintOf(1, red)};
    Window window(sceneWithLand(nodes));
    lookAtLand(window, fromAbove(130, -50), Shading::Lit);
    const QImage before = window.picture();
    for (const NodeRef& stroke :
         {share(strokeOn(1000, "raise", Points(8, {-11, -11}), 25)), paintedAt(1001, {30, 0}, 1)}) {
        nodes.append(stroke);
        window.model.editAsOther(Add{{stroke}});
        window.settle();
    }
    Window fresh(sceneWithLand(nodes));
    lookAtLand(fresh, fromAbove(130, -50), Shading::Lit);
    const QImage expected = fresh.picture();
    fresh.frame.hide();
    CHECK(differenceOf(before, expected) > 1);
    CHECK(differenceOf(window.picture(), expected) < 0.3);
}

TEST_CASE("a picture lies on a terrain by the terrain's own metres, however that is placed") {
    Studio studio;
    const Key material = studio.add(
        Kind::Material, {},
        {{Field::Texture, storePicture(Qt::red, Qt::blue)}, {Field::TextureScale, glm::vec2(0.5)}});
    Node terrain = flatTerrain(10).with(Field::Material, material);
    const float mirror = GENERATE(1.0F, -1.0F);
    terrain.transform = {{1, 0, 0}, rotationFromDegrees({90, 0, 0}), {mirror, 1, 1}};
    studio.scene.put(share(terrain));
    studio.scene = shownScene(studio.scene);

    const QImage picture = studio.front();
    CHECK(hueOf(colorAt(picture, 1 + 0.5 * mirror, 0)) == "red");
    CHECK(hueOf(colorAt(picture, 1 - 0.5 * mirror, 0)) == "blue");
}

TEST_CASE("a terrain can have a picture in every layer, among lamps, glass, specks and fog") {
    Studio studio;
    studio.set(environmentKey, Field::FogDistance, 2000.0F);
    const auto pictured = [&](const QColor& color) {
        return studio.add(Kind::Material, {}, {{Field::Texture, storePicture(color, color)}});
    };
    Node terrain = flatTerrain(400);
    int shade = 200;
    for (Field field : {Field::Material, Field::LowMaterial, Field::HighMaterial, Field::SlopeMaterial}) {
        terrain.set(field, pictured(QColor(0, ++shade, 0)));
    }
    studio.scene.put(share(terrain));
    for (quint64 index = 0; index < maxPaints; ++index) {
        const Key material = pictured(index + 1 < maxPaints ? QColor(0, 0, ++shade) : QColor(Qt::red));
        studio.scene.put(paintedAt(1000 + index, {float(index) * 20 - 140, 0}, quint64(material)));
    }
    studio.add(Kind::PointLight, {{2, 3, 0}}, {{Field::Intensity, 1.0F}});
    studio.add(Kind::Box, {{0, 0.5, 0}}, {{Field::Opacity, 0.1F}});
    studio.add(Kind::Box, {.position = {1, 1, 0}, .scale = glm::vec3(0.005F)});
    Window window(studio.scene);
    lookAtLand(window, fromAbove(6, -15), Shading::Lit);

    CHECK(window.hueAt({0, 0, 0}) == "red");
    CHECK(window.hueAt({0, 0, -15}) == "green");
}

TEST_CASE("a level terrain is lit as a rough plane of its colour is, and so is a road") {
    const Color earth = Color::fromRgb(0x907050);
    Studio plane;
    plane.add(Kind::Plane, {.scale = {10, 1, 10}}, {{Field::Color, earth}, {Field::Roughness, 1.0F}});
    const QColor expected = colorAt(plane.top(), 0, 0);

    Studio studio;
    const Key material = studio.add(Kind::Material, {}, {{Field::Color, earth}, {Field::Roughness, 1.0F}});
    const Node road = Node{roadKey, Kind::Path}.with(Field::Carries, QString("road"));
    const std::array<QList<NodeRef>, 4> lands{
        {{share(flatTerrain(10).with(Field::Color, earth))},
         {share(flatTerrain(10).with(Field::Color, earth).with(Field::Scale, glm::vec3(-1, 2, 3)))},
         pathThrough(road.with(Field::Material, material), {{-5, 0, 0}, {5, 0, 0}}),
         pathThrough(road.with(Field::Color, earth).with(Field::Roughness, 1.0F), {{-5, 0, 0}, {5, 0, 0}})}};
    for (const NodeRef& node : lands.at(GENERATE(0U, 1U, 2U, 3U))) {
        studio.scene.put(node);
    }
    studio.scene = shownScene(studio.scene);
    CHECK(strayPixels(studio.top(), expected, 3) == 0);
}

TEST_CASE("a terrain casts and catches the shadows of the sun and of lamps") {
    const bool isLamp = GENERATE(false, true);
    Studio studio;
    studio.set(environmentKey, Field::SunHeading, 90.0F);
    studio.set(environmentKey, Field::SunElevation, 45.0F);
    if (isLamp) {
        studio.darken();
        studio.add(Kind::PointLight, {{5, 5, 0}}, {{Field::Intensity, 150.0F}, {Field::Range, 30.0F}});
    }
    studio.scene.put(share(flatTerrain(20)));
    Node roof = flatTerrain(1).with(Field::Position, glm::vec3(0, 1, 0));
    roof.key = Key{600};
    studio.scene.put(share(roof));
    studio.scene = shownScene(studio.scene);

    const QImage picture = studio.top();
    CHECK(lightAt(picture, -1.1, 0) < lightAt(picture, -1.1, 1.3) - 30);
    CHECK(lightAt(picture, -1.1, 1.3) == Approx(lightAt(picture, -1.1, -1.3)).margin(3));
}

TEST_CASE("hills do not shade themselves where the sun reaches, from near or far") {
    Scene scene = sceneWithLand({share(greenHills(500).with(Field::Relief, 12.0F))});
    scene.put(share(scene.environment().with(Field::SunElevation, 60.0F)));
    Window window(scene);
    Viewpoint viewpoint = fromAbove(GENERATE(8.0, 300.0), -20);
    viewpoint.target.y = heightIn(shownScene(scene), 0, 0);
    lookAtLand(window, viewpoint, Shading::Lit);
    const QImage shaded = window.picture();
    window.model.editAsOther(Set{{environmentKey}, Field::Shadows, false});
    CHECK(differenceOf(window.picture(), shaded) < 0.4);
}

TEST_CASE("a terrain has no cracks and no grid on it, and takes few draw calls") {
    const Node terrain =
        GENERATE(greenMeadow(700), greenHills(700).with(Field::Position, glm::vec3(0, -30, 0)));
    Window window(sceneWithLand({share(terrain), share(strokeOn(1000, "lower", Points(30, {20, 20}), 4))}));
    for (double distance : {15.0, 60.0, 250.0}) {
        lookAtLand(window, fromAbove(distance, -35));
        CHECK(strayPixels(window.picture(), Qt::green) == 0);
    }
    lookAtLand(window, fromAbove(900), Shading::Lit);
    window.settle();
    CHECK(window.viewport.counts().drawCalls < 16);
    CHECK(window.viewport.counts().meshes == 0);
}

TEST_CASE("no level of detail covers a road") {
    const Node road = Node{roadKey, Kind::Path}
                          .with(Field::Carries, QString("road"))
                          .with(Field::Width, 12.0F)
                          .with(Field::Color, red)
                          .with(Field::LevelsGround, true);
    Window window(sceneWithLand(pathThrough(road, {{3, 8, -240}, {3, 14, 240}}) << share(greenHills(500))));
    window.change([](Settings& settings) { settings.showsMarkers = false; });
    for (double pitch : {-89.0, -30.0}) {
        Viewpoint viewpoint = fromAbove(500, pitch);
        viewpoint.target.x = 3;
        lookAtLand(window, viewpoint);
        const QImage picture = window.picture();
        int covered = 0;
        for (int z = -180; z < 180; z += 3) {
            const QPoint pixel = window.pixelOf({3, 11 + z / 80.0, z}) * window.viewport.devicePixelRatio();
            covered += channelGap(picture.pixelColor(pixel), Qt::red) > 3 ? 1 : 0;
        }
        CHECK(covered == 0);
    }
}

TEST_CASE("a terrain has one outline, and can be hidden, isolated away, cut away and shown as wires") {
    const NodeRef box = share(Node{Key{1}, Kind::Box, {}, noKey, 0, {{0, -5, 0}}});
    Window window(sceneWithLand({share(greenMeadow(200)), box}));
    lookAtLand(window, fromAbove(300));
    window.workspace.selection().set({meadow});
    CHECK(countOf(window.picture(), drawing::selectionColor) > 400);
    CHECK(strayPixels(window.picture(), Qt::green) == 0);
    window.workspace.selection().set({});

    const glm::dvec3 spot(40, 0, 40);
    SECTION("hidden") {
        window.model.editAsOther(Set{{meadow}, Field::Visible, false});
        CHECK(window.hueAt(spot) == "grey");
        window.model.editAsOther(Set{{meadow}, Field::Visible, true});
        CHECK(window.hueAt(spot) == "green");
    }
    SECTION("isolated away") {
        window.workspace.view().setIsolation({box->key});
        CHECK(window.hueAt(spot) == "grey");
    }
    SECTION("selected by another") {
        People& people = window.workspace.people();
        const Person ben{PersonId{2}, "Ben"};
        people.setPresent({ben});
        people.setOthers({{PeerId{2}, ben, {}, {meadow}}});
        CHECK(countOf(window.picture(), people.colorOf(ben)) > 400);
    }
    SECTION("dimmed while a prefab is open") {
        window.model.editAsOther(Add{{share({Key{2}, Kind::Prefab}), share({Key{3}, Kind::Box, {}, Key{2}}),
                                      share(Node{Key{4}, Kind::Instance}.with(Field::Prefab, Key{2}))}});
        window.settle();
        window.workspace.previews().open({Key{4}});
        CHECK(landColorAt(window, spot).red() > 80);
        CHECK(landColorAt(window, spot).green() < 170);
    }
    SECTION("cut away") {
        window.workspace.view().setCutHeight(-1);
        CHECK(window.hueAt(spot) == "grey");
    }
    SECTION("as wires") {
        lookAtLand(window, fromAbove(300), Shading::Wireframe);
        const QImage picture = window.picture();
        int wires = 0;
        for (int x = 1; x < picture.width(); ++x) {
            const auto isWire = [&](int at) {
                return hueOf(picture.pixelColor(at, window.pixelOf({0, 0, 36}).y())) == "green";
            };
            wires += isWire(x) && !isWire(x - 1) ? 1 : 0;
        }
        CHECK(wires >= 8);
    }
}

TEST_CASE("fog fades what is far into the horizon's colour, but not in an orthographic view") {
    const Color horizon = Color::fromRgb(0x0000ff);
    Scene scene = sceneWithLand({share(greenMeadow(400))});
    scene.put(share(scene.environment()
                        .with(Field::FogDistance, 100.0F)
                        .with(Field::HorizonColor, horizon)
                        .with(Field::SkyIntensity, 1.0F)));
    scene.put(share(Node{Key{1}, Kind::Box, {}, noKey, 0, {{0, 0, 0}}}
                        .with(Field::Color, green)
                        .with(Field::Size, glm::vec3(6, 0.1, 6))));
    Window window(scene);
    const auto orbitingNearby = [](Viewpoint viewpoint) {
        viewpoint.target = viewpoint.eye() + viewpoint.forward() * 30.0;
        viewpoint.distance = 30;
        return viewpoint;
    };

    // At half the distance, 47% of the light is left: 183 in sRGB, and the rest is 192.
    lookAtLand(window, orbitingNearby(fromAbove(50)));
    CHECK(channelGap(landColorAt(window, {0, 0, 0}), QColor(0, 183, 192)) <= 3);
    CHECK(channelGap(landColorAt(window, {4, 0, 0}), QColor(0, 183, 192)) <= 3);
    // What the view orbits is at a third of the distance, however far: 72% is left.
    lookAtLand(window, fromAbove(200));
    CHECK(channelGap(landColorAt(window, {0, 0, 0}), QColor(0, 220, 145)) <= 3);
    lookAtLand(window, orbitingNearby(fromAbove(200)), Shading::Lit);
    CHECK(window.hueAt({0, 0, 0}) == "blue");
    const QImage saved = renderPicture(shownScene(scene), {32, 32}, window.workspace.view().camera()).value();
    CHECK(hueOf(saved.pixelColor(16, 16)) == "blue");

    lookAtLand(window, fromAbove(200), Shading::Lit);
    window.workspace.view().camera().setOrthographic(true);
    CHECK(window.hueAt({20, 0, 20}) == "green");
}

TEST_CASE("near the ground of a large terrain, shadows are fine underfoot and reach the far hills") {
    drawing::Instances instances;
    instances.show(shownScene(sceneWithLand({share(flatTerrain(1000).with(Field::Samples, 65))})));
    instances.update();
    Viewpoint viewpoint{.orientation = facing(0, 0), .distance = GENERATE(4.5, 300.0)};
    viewpoint.target = glm::dvec3(0, 1.7, 100) + viewpoint.forward() * viewpoint.distance;
    const std::vector<drawing::Frustum> maps =
        drawing::shadowFrustums(instances.scene().environment(), viewpoint, instances.bounds(),
                                drawing::distanceToTerrain(instances, viewpoint.eye()));

    const auto mapWidthAt = [&](double ahead) {
        for (const drawing::Frustum& map : maps) {
            const glm::dvec3 spot = glm::abs(map.matrix() * glm::dvec4(0, 0, 100 - ahead, 1));
            if (std::max({spot.x, spot.y, spot.z}) < 0.9) {
                return 1 / map.pixelsPerMetre();
            }
        }
        return std::numeric_limits<double>::infinity();
    };
    CHECK(mapWidthAt(3) <= 16.01);
    CHECK(mapWidthAt(60) < 200);
    CHECK(mapWidthAt(500) < 2000);
}

TEST_CASE("a bare path always has its line, and a road while it or a point of it is selected") {
    const Node road = Node{roadKey, Kind::Path}.with(Field::Carries, QString("road")).with(Field::Color, red);
    Window window(sceneWithLand(pathThrough(road, {{-10, 0, 5}, {10, 0, 5}}) +
                                    pathThrough({Key{800}, Kind::Path}, {{-10, 0, -5}, {10, 0, -5}})
                                << share(greenMeadow())));
    lookAtLand(window, fromAbove(40));
    const auto isPlain = [&](glm::dvec3 place, const QColor& color) {
        return channelGap(landColorAt(window, place), color) < 4;
    };
    CHECK(!isPlain({3, 0, -5}, Qt::green));
    CHECK(isPlain({3, 0, 5}, Qt::red));
    // A point is a dot, and no badge.
    CHECK(!isPlain({10, 0, -5}, Qt::green));
    CHECK(isPlain({11, 0, -5}, Qt::green));

    window.workspace.selection().set({Key{quint64(roadKey) + 1}});
    CHECK(!isPlain({3, 0, 5}, Qt::red));

    window.change([](Settings& settings) { settings.showsMarkers = false; });
    CHECK(isPlain({3, 0, -5}, Qt::green));
    CHECK(isPlain({3, 0, 5}, Qt::red));
}
