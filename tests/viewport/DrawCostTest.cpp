#include "tests/viewport/Window.h"

#include <QTest>
#include <QWindow>

using namespace diorama;
using namespace diorama::test;

TEST_CASE("a settled viewport draws nothing, also when a node is renamed") {
    Window window(redAndGreen().scene);
    const qint64 samples = window.viewport.counts().samples;
    window.model.editAsOther(Set{{Key{1}}, Field::Name, QString("Crate")});
    window.settle();
    CHECK(window.viewport.counts().samples == samples);

    // A frame could only come from a timer or from an event.
    QCoreApplication::processEvents();
    const qint64 frames = window.viewport.framesDrawn();
    QTest::qWait(700);
    CHECK(window.viewport.framesDrawn() == frames);
}

TEST_CASE("draw calls follow meshes, not objects, and moving one object uploads one") {
    Studio studio = redAndGreen();
    studio.add(card(), {{0, 1, -3}});
    Window window(studio.scene);
    const DrawingCounts few = window.viewport.counts();

    Add crowd;
    for (quint64 index = 0; index < 900; ++index) {
        Node copy = studio.scene.find(Key{1 + index % 3})->with(Field::Color, Color::fromRgb(quint32(index)));
        copy.key = Key{100 + index};
        copy.transform.position.y += float(index) / 5000;
        crowd.nodes.append(share(copy));
    }
    window.model.editAsOther(crowd);
    window.settle();
    const DrawingCounts many = window.viewport.counts();
    CHECK(many.drawCalls == few.drawCalls);
    CHECK(many.meshes == 3);

    window.model.editAsOther(Place{{{Key{1}, glm::vec3(0, -1.5, 0)}}});
    CHECK(window.hueAt({0, -1.5, 0}) == "red");
    CHECK(window.viewport.counts().uploadedInstances == many.uploadedInstances + 1);
}

TEST_CASE("boxes of any size are one draw call, and a dragged cut leaves no meshes behind") {
    Studio studio = redAndGreen();
    const Key wall =
        studio.add(Kind::Box, {{0, 0, 1}}, {{Field::Size, glm::vec3(4, 1, 0.2)}, {Field::Color, blue}});
    Window window(studio.scene);
    const DrawingCounts plain = window.viewport.counts();
    CHECK(plain.drawCalls == Window(redAndGreen().scene).viewport.counts().drawCalls);
    CHECK(window.hueAt({-1, 0, 0}) == "blue");

    const Node cut = Node{Key{50}, Kind::Box, {}, wall}.with(Field::Cut, true);
    for (float x : {1.0F, 0.0F, -1.0F}) {
        window.workspace.previews().show(Add{{share(cut.with(Field::Position, glm::vec3(x, 0, 0)))}});
        CHECK(window.hueAt({-1, 0, 0}) == (x < 0 ? "red" : "blue"));
        CHECK(window.viewport.counts().meshes == plain.meshes + 1);
    }
    window.workspace.previews().clear();
    CHECK(window.hueAt({-1, 0, 0}) == "blue");
    CHECK(window.viewport.counts().meshes == plain.meshes);
}

TEST_CASE("a material's users share a draw call, and follow a change to it with no upload") {
    Studio studio;
    const Key paint = studio.add(Kind::Material, {}, {{Field::Color, red}});
    studio.add(Kind::Box, {}, {{Field::Material, paint}});
    const int callsForOne = int(Window(studio.scene).viewport.counts().drawCalls);
    for (int index = 1; index < 50; ++index) {
        studio.add(Kind::Box, {{0, float(index) / 100, 0}}, {{Field::Material, paint}});
    }
    Window window(studio.scene);
    const DrawingCounts before = window.viewport.counts();
    CHECK(before.drawCalls == callsForOne);

    window.model.editAsOther(Set{{paint}, Field::Color, blue});
    CHECK(window.hueAt({0, 0, 0.5}) == "blue");
    window.model.editAsOther(Set{{paint}, Field::Color, Color::fromRgb(0xffffff)});
    window.model.editAsOther(Set{{paint}, Field::Texture, storePicture(Qt::green, Qt::green)});
    CHECK(window.hueAt({0, 0, 0.5}) == "green");
    window.model.editAsOther(Set{{paint}, Field::Texture, storePicture(Qt::red, Qt::red)});
    CHECK(window.hueAt({0, 0, 0.5}) == "red");
    CHECK(window.viewport.counts().uploadedInstances == before.uploadedInstances);
}

TEST_CASE("hovering and clicking outline a shape without drawing the scene again") {
    const QColor selected(0xff, 0x9d, 0x2e);
    Window window(redAndGreen().scene);
    const QImage plain = window.picture();
    const qint64 samples = window.viewport.counts().samples;

    window.workspace.view().setHover(Key{2});
    CHECK(window.picture() != plain);
    CHECK(countOf(window.picture(), selected) == 0);

    QTest::mouseClick(window.frame.windowHandle(), Qt::LeftButton, {}, window.pixelOf({-1, 0, 0}));
    CHECK(window.workspace.selection().keys() == QList{Key{1}});
    CHECK(countOf(window.picture(), selected) > 150);
    CHECK(window.viewport.counts().samples == samples);
}

TEST_CASE("a model is a box while it is missing or on its way, and leaves the GPU with its last copy") {
    StoredMesh mesh = card({.name = "Late", .color = {0, 1, 0, 1}});
    mesh.parts[0].positions.back().z = -0.5F;
    Studio studio;
    const Key model = studio.add(Kind::Mesh, {}, {{Field::Mesh, refTo(mesh)}});
    Window window(studio.scene);
    const auto warmthAt = [&](glm::dvec3 place) {
        const QColor color = window.picture().pixelColor(window.pixelOf(place));
        return color.red() - color.blue();
    };
    CHECK(warmthAt({0, 0.5, 0}) > warmthAt({-1.5, 0.5, 0}) + 10);

    window.workspace.assets().noteProgress(refTo(mesh).name, 0.1);
    const int unfilled = warmthAt({0, 0.5, 0});
    window.workspace.assets().noteProgress(refTo(mesh).name, 0.9);
    CHECK(warmthAt({0, 0.5, 0}) < unfilled - 20);

    Studio().add(mesh);
    window.workspace.assets().noteStored(refTo(mesh).name);
    CHECK(window.hueAt({0.5, 0, 0}) == "green");
    const qsizetype meshes = window.viewport.counts().meshes;

    window.model.editAsOther(Delete{{model}});
    CHECK(window.hueAt({0.5, 0, 0}) == "grey");
    CHECK(window.viewport.counts().meshes == meshes - 1);
    window.model.editAsOther(Add{{studio.scene.shared(model)}});
    CHECK(window.hueAt({0.5, 0, 0}) == "green");
}

TEST_CASE("a lamp's shadows are drawn again only for a change within its range, and outlast the cut-away") {
    Studio studio;
    studio.darken();
    studio.add(Kind::Plane, {.scale = {10, 1, 10}});
    const Key wall = studio.add(Kind::Box, {{0, 1.5, 0}}, {{Field::Size, glm::vec3(0.2, 3, 10)}});
    const Key distant = studio.add(Kind::Box, {{0, 0, 40}});
    const Key lamp =
        studio.add(Kind::PointLight, {{-1, 2.5, 0}}, {{Field::Color, red}, {Field::Range, 8.0F}});
    studio.add(Kind::PointLight, {{2.5, 0.3, -1.5}},
               {{Field::Color, blue}, {Field::Intensity, 0.2F}, {Field::Range, 1.0F}});
    Window window(studio.scene);
    window.change([](Settings& settings) { settings.showsGrid = settings.showsMarkers = false; });
    window.workspace.view().camera().setViewpoint(
        {.target = {0, 0, 0}, .orientation = facing(0, -90), .distance = 7});
    CHECK(window.hueAt({-1.5, 0, 1}) == "red");
    CHECK(window.hueAt({1.5, 0, 1}) == "grey");
    const qint64 maps = window.viewport.counts().lampMaps;

    window.workspace.view().camera().orbit(10, 5, {});
    window.model.editAsOther(Place{{{distant, glm::vec3(0, 0, 30)}}});
    window.model.editAsOther(Set{{wall}, Field::Color, green});
    window.model.editAsOther(Set{{lamp}, Field::Intensity, 30.0F});
    window.workspace.view().setCutHeight(0.5);
    CHECK(window.hueAt({-1.5, 0, 1}) == "red");
    CHECK(window.hueAt({1.5, 0, 1}) == "grey");
    CHECK(window.viewport.counts().lampMaps == maps);

    window.model.editAsOther(Place{{{wall, glm::vec3(-1.3, 1.5, 0)}}});
    CHECK(window.hueAt({-2, 0, 1}) == "grey");
    CHECK(window.hueAt({1.5, 0, 1}) == "red");
    CHECK(window.hueAt({2.5, 0, -1.5}) == "blue");
    CHECK(window.viewport.counts().lampMaps == maps + 1);

    window.workspace.view().setCutHeight({});
    window.model.editAsOther(Place{{{lamp, glm::vec3(-2, 2.5, 0)}}});
    CHECK(window.hueAt({-3.2, 0, 0}) == "red");
    CHECK(window.hueAt({1.5, 0, 1}) == "grey");
    CHECK(window.viewport.counts().lampMaps == maps + 2);
}
