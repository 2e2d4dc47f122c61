#include "ui/viewport/Viewport.h"
#include "tests/support/Catch.h"
#include "tests/support/Eventually.h"
#include "tests/support/SoloModel.h"
#include "tests/viewport/Studio.h"
#include "tests/viewport/Window.h"
#include "ui/commands/SceneActions.h"
#include "ui/tools/ToolController.h"
#include "ui/viewport/OpenGl.h"
#include "ui/viewport/Picture.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/past/Comparison.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QLabel>
#include <QMimeData>
#include <QScopeGuard>
#include <QTest>
#include <QWindow>

using namespace diorama;
using namespace diorama::test;

namespace {

Studio redAndGreen() {
    Studio studio;
    studio.add(Kind::Box, {{-1, 0, 0}}, {{Field::Color, red}});
    studio.add(Kind::Sphere, {{1, 0, 0}}, {{Field::Color, green}});
    return studio;
}

} // namespace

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

TEST_CASE("while a prefab is open all else is dimmed, and its other instances are seen to follow") {
    Studio studio;
    const Key prefab = studio.add(Kind::Prefab);
    const Key part = studio.add(Kind::Box, {}, {{Field::Parent, prefab}, {Field::Color, red}});
    const Key left = studio.add(Kind::Instance, {{-1, 0, 0}}, {{Field::Prefab, prefab}});
    studio.add(Kind::Instance, {{1, 0, 0}}, {{Field::Prefab, prefab}});
    Window window(studio.scene);
    const auto colorAt = [&](double right) {
        return window.picture().pixelColor(window.pixelOf({right, 0.2, 0.5}) *
                                           window.viewport.devicePixelRatio());
    };
    const auto saturationAt = [&](double right) { return colorAt(right).saturation(); };
    const int full = saturationAt(1);

    window.workspace.previews().open({left});
    CHECK(saturationAt(-1) == Approx(full).margin(10));
    CHECK(saturationAt(1) < full - 70);
    window.model.editAsOther(Set{{part}, Field::Color, green});
    CHECK(colorAt(1).green() > colorAt(1).red() + 10);
    window.model.editAsOther(Set{{part}, Field::Color, red});
    window.workspace.previews().open({});
    CHECK(saturationAt(1) == Approx(full).margin(10));
}

TEST_CASE("previews, other people's Edits and isolation show") {
    Window window(redAndGreen().scene);
    CHECK(window.hueAt({-1, 0, 0}) == "red");

    window.workspace.previews().show(Set{{Key{1}}, Field::Color, blue});
    CHECK(window.hueAt({-1, 0, 0}) == "blue");
    window.workspace.previews().clear();
    CHECK(window.hueAt({-1, 0, 0}) == "red");

    window.workspace.view().setIsolation({Key{2}});
    CHECK(window.hueAt({-1, 0, 0}) == "grey");
    CHECK(window.hueAt({1, 0, 0}) == "green");
    window.workspace.view().setIsolation({});
    window.model.editAsOther(Delete{{Key{2}}});
    CHECK(window.hueAt({-1, 0, 0}) == "red");
    CHECK(window.hueAt({1, 0, 0}) == "grey");
}

TEST_CASE("the quick frames of a drag look much like the finished picture") {
    Window window(redAndGreen().scene);
    const QImage finished = window.picture();
    for (float height : {0.003F, 0.002F, 0.001F}) {
        const qint64 samples = window.viewport.counts().samples;
        window.workspace.previews().show(Place{{{Key{1}, glm::vec3(-1, height, 0)}}});
        REQUIRE(eventually([&] { return window.viewport.counts().samples > samples; }));
        CHECK(differenceOf(window.viewport.grabFrame(), finished) < 4);
    }
}

TEST_CASE("a scene too large for one frame is finished over several, and has nothing missing") {
    Studio studio;
    for (int index = 0; index < 300; ++index) {
        const glm::vec3 place(float(index % 20) / 4 - 2.5F, std::floor(float(index) / 20) / 5 - 2, 0);
        studio.add(Kind::Sphere, {.position = place, .scale = glm::vec3(0.2)}, {{Field::Color, red}});
    }
    Window window(studio.scene);
    window.change([](Settings& settings) { settings.showsGrid = false; });
    const QRect lower(0, 120, 320, 120);
    const QImage whole = renderPicture(studio.scene, {320, 240}, window.workspace.view().camera()).value();
    CHECK(differenceOf(window.picture().copy(lower), whole.copy(lower)) < 4);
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

TEST_CASE("unlit shows colours as they were picked, and wireframe only edges") {
    Studio studio;
    studio.add(Kind::Box, {}, {{Field::Color, Color::fromRgb(0xf04020)}});
    Window window(studio.scene);

    window.change([](Settings& settings) { settings.shading = Shading::Unlit; });
    const QColor unlit = window.picture().pixelColor(window.pixelOf({0, 0.2, 0.5}));
    CHECK(unlit.red() == Approx(0xf0).margin(2));
    CHECK(unlit.green() == Approx(0x40).margin(2));

    window.change([](Settings& settings) { settings.shading = Shading::Wireframe; });
    const QImage wires = window.picture();
    const QPoint edge = window.pixelOf({0, 0.5, 0.5});
    CHECK(wires.pixelColor(window.pixelOf({0.2, 0.2, 0.5})).red() < 60);
    CHECK(std::max(wires.pixelColor(edge).red(), wires.pixelColor(edge - QPoint(0, 1)).red()) > 110);
}

TEST_CASE("the grid and the markers can be turned off, and a saved picture has neither") {
    Studio studio = redAndGreen();
    studio.add(Kind::Camera, {{0, -1, 0}});
    studio.add(Kind::Box, {{0, -2, 0}});
    Window window(studio.scene);
    window.workspace.view().camera().orbit(0, -30, {0, 0, 0});
    // The axis widget lies above this.
    const QRect lower(0, 120, 320, 120);
    const QImage saved =
        renderPicture(studio.scene, {320, 240}, window.workspace.view().camera()).value().copy(lower);

    const QImage withBoth = window.picture();
    window.change([](Settings& settings) { settings.showsMarkers = false; });
    const QImage withGrid = window.picture();
    window.change([](Settings& settings) { settings.showsGrid = false; });
    const double bare = differenceOf(window.picture().copy(lower), saved);
    CHECK(withBoth != withGrid);
    CHECK(bare < 1);
    CHECK(differenceOf(withGrid.copy(lower), saved) > bare + 0.5);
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

TEST_CASE("the picture follows the size of the viewport, also after it was hidden") {
    Window window(redAndGreen().scene);
    window.frame.hide();
    window.model.editAsOther(Set{{Key{1}}, Field::Color, blue});
    window.viewport.resize(200, 220);
    window.frame.show();

    CHECK(window.picture().size() == QSize(200, 220));
    CHECK(window.hueAt({-1, 0, 0}) == "blue");
}

TEST_CASE("a shader that the driver refuses gives a message, in the view and in place of a saved picture") {
    if (!findOpenGl().value().isSoftware) {
        return;
    }
    qputenv("MESA_GLSL_VERSION_OVERRIDE", "150");
    const QScopeGuard restore([] { qunsetenv("MESA_GLSL_VERSION_OVERRIDE"); });
    const Window window(redAndGreen().scene);

    REQUIRE(eventually([&] { return window.viewport.findChild<QLabel*>() != nullptr; }));
    const auto* message = window.viewport.findChild<QLabel*>();
    CHECK(eventually([&] { return message->isVisible() && message->size() == window.viewport.size(); }));
    CHECK(message->text().contains("refused the shader"));
    const Result<QImage> picture = renderPicture(redAndGreen().scene, {64, 64});
    REQUIRE_FALSE(picture);
    CHECK(picture.error().contains("refused the shader"));
}

TEST_CASE("a driver whose textures are too small is named as the cause") {
    CHECK(OpenGl::of("Old Card", 4096));
    const Result<OpenGl> tooSmall = OpenGl::of("Old Card", 2048);
    REQUIRE_FALSE(tooSmall);
    CHECK(tooSmall.error().contains("allows 2048"));
}

TEST_CASE("a view is never wider than the driver can draw") {
    Window window(redAndGreen().scene);
    window.viewport.resize(findOpenGl().value().maxSide + 1000, 120);

    CHECK(window.hueAt({-1, 0, 0}) == "red");
}

TEST_CASE("a drop on the viewport reaches the window") {
    Window window({});
    QMimeData data;
    data.setText("tree.glb");
    QDragEnterEvent enter({100, 80}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({100, 80}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.frame.windowHandle(), &enter);
    QCoreApplication::sendEvent(window.frame.windowHandle(), &drop);
    CHECK(window.frame.dropped == QPoint(100, 80));
}

TEST_CASE("what another has selected is outlined in their colour, at no cost of a new picture") {
    Window window(redAndGreen().scene);
    People& people = window.workspace.people();
    const Person ben{PersonId{2}, "Ben"};
    const Person cy{PersonId{3}, "Cy"};
    people.setPresent({ben, cy});
    const qint64 samples = window.viewport.counts().samples;

    people.setOthers({{PeerId{2}, ben, {}, {Key{1}, Key{404}}}, {PeerId{3}, cy, {}, {Key{2}}}});
    CHECK(countOf(window.picture(), people.colorOf(ben)) > 50);
    CHECK(countOf(window.picture(), people.colorOf(cy)) > 50);

    people.setOthers({{PeerId{3}, cy, Viewpoint{.target = {0, 1, -1}, .distance = 1}}});
    CHECK(countOf(window.picture(), people.colorOf(ben)) == 0);
    CHECK(countOf(window.picture(), people.colorOf(cy)) > 50);
    people.setOthers({});
    CHECK(countOf(window.picture(), people.colorOf(cy)) == 0);
    CHECK(window.viewport.counts().samples == samples);
}

TEST_CASE("a note shows the start of its text, and more under the pointer, unless notes are hidden") {
    Studio studio;
    const Key note = studio.add(Kind::Note, {{2, 1, 0}}, {{Field::Text, QString("word ").repeated(200)}});
    Window window(studio.scene);
    const auto paper = [&] { return countOf(window.picture(), QColor(0xff, 0xe4, 0x8a)); };
    const int brief = paper();
    CHECK(brief > 1000);

    window.workspace.view().setHover(note);
    CHECK(paper() > 3 * brief);
    window.change([](Settings& settings) { settings.showsNotes = false; });
    CHECK(paper() == 0);
}

TEST_CASE("marked changes tint what has changed, and leave a ghost of what was deleted") {
    Studio studio;
    const Key moved = studio.add(Kind::Box, {{0, 1.5, 0}});
    const Key deleted = studio.add(Kind::Box, {{-2, 0, 0}});
    studio.add(Kind::Box, {{2, 0, 0}});
    Window window(studio.scene);
    window.model.editAsOther(Delete{{deleted}});
    window.model.editAsOther(Place{{{moved, glm::vec3(0, -1, 0)}}});
    Comparison& comparison = window.workspace.comparison();
    comparison.compareWith({});
    const QImage plain = window.picture();
    comparison.setMarked(true);
    const QImage marked = window.picture();
    const auto differsAt = [&](glm::dvec3 place) {
        const QRect patch(window.pixelOf(place) * window.viewport.devicePixelRatio(), QSize(2, 2));
        return differenceOf(plain.copy(patch), marked.copy(patch)) > 5;
    };
    CHECK(differsAt({0.3, -1, 0.5}));
    CHECK(differsAt({0.3, 1.5, 0.5}));
    CHECK(differsAt({-2, 0.2, 0.5}));
    CHECK_FALSE(differsAt({2, 0.2, 0.5}));
    comparison.setMarked(false);
    CHECK(differenceOf(window.picture(), plain) < 0.5);
}

TEST_CASE("what is cut away is not drawn and casts no shadow, and a wall is closed where it is cut") {
    Studio studio;
    studio.add(Kind::Box, {.position = {0, -0.1, 0}, .scale = {8, 0.2, 8}}, {{Field::Color, green}});
    studio.add(Kind::Box, {.position = {2, 1, 0}, .scale = {0.5, 2, 1}}, {{Field::Color, red}});
    Window bare(studio.scene);
    studio.add(Kind::Box, {.position = {0, 2.1, 0}, .scale = {20, 0.2, 20}}, {{Field::Color, blue}});
    Window roofed(studio.scene);
    const auto colorAt = [](Window& window, glm::dvec3 place) {
        window.workspace.view().camera().lookFrom({0, 1, 0});
        return window.picture().pixelColor(window.pixelOf(place) * window.viewport.devicePixelRatio());
    };
    const glm::dvec3 floor(-1.3, 0, 0.3);
    CHECK(hueOf(colorAt(roofed, floor)) == "blue");

    roofed.workspace.view().setCutHeight(2);
    CHECK(colorAt(roofed, floor).green() == Approx(colorAt(bare, floor).green()).margin(4));
    CHECK(hueOf(colorAt(roofed, floor)) == "green");
    CHECK(hueOf(colorAt(roofed, {2, 2, 0.2})) == "grey");

    roofed.workspace.view().setCutHeight({});
    CHECK(hueOf(colorAt(roofed, floor)) == "blue");
}

TEST_CASE("the figure for scale is 1.8 m tall, and stands behind things") {
    Studio studio;
    studio.add(Kind::Box, {{0, 0.5, 1}}, {{Field::Color, green}});
    Window window(studio.scene);
    window.change([](Settings& settings) { settings.shading = Shading::Unlit; });
    window.workspace.view().camera().lookFrom({0, 0, 1});
    window.workspace.view().setFigure(Figure());
    CHECK(window.hueAt({0, 1.77, 0}) == "red");
    CHECK(window.hueAt({0, 1.83, 0}) != "red");
    CHECK(window.hueAt({0, 0.9, 0}) == "green");

    window.workspace.view().setIsolation({Key{1}});
    CHECK(window.hueAt({0, 1.3, 0}) == "red");
    window.workspace.view().setFigure({});
    CHECK(window.hueAt({0, 1.3, 0}) != "red");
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

TEST_CASE("a straight view shows the edges that are in sight, and the grid over the shapes") {
    // Two that are flush, and one behind them.
    Studio studio;
    studio.add(Kind::Box, {{-0.75, 0, 0}}, {{Field::Size, glm::vec3(2.5, 3, 1)}});
    studio.add(Kind::Box, {{1.5, 0, 0}}, {{Field::Size, glm::vec3(2, 3, 1)}});
    studio.add(Kind::Box, {{0, 0, -2}});
    Window window(studio.scene);
    window.change([](Settings& settings) { settings.shading = Shading::Unlit; });
    const auto hasLineAt = [&](double x) {
        const QImage picture = window.picture();
        const auto grayAt = [&](double along, int aside) {
            return qGray(picture.pixel((window.pixelOf({along, -0.55, 0.5}) + QPoint(aside, 0)) *
                                       window.viewport.devicePixelRatio()));
        };
        return std::min({grayAt(x, -1), grayAt(x, 0), grayAt(x, 1)}) < grayAt(1.55, 0) - 8;
    };
    CHECK_FALSE(hasLineAt(0.5));
    CHECK_FALSE(hasLineAt(-1));

    window.workspace.view().camera().lookFrom({0, 0, 1});
    CHECK(hasLineAt(-1));
    window.change([](Settings& settings) { settings.showsGrid = false; });
    CHECK_FALSE(hasLineAt(-1));
    CHECK(hasLineAt(0.5));
    window.model.editAsOther(Place{{{Key{3}, glm::vec3(0, -0.5, -2)}}});
    CHECK_FALSE(hasLineAt(-0.5));
}

TEST_CASE("an instance has a marker, and is picked by it, for just as long as it shows nothing") {
    Studio studio;
    const Key prefab = studio.add(Kind::Prefab);
    const Key instance = studio.add(Kind::Instance, {{1, 1, 0}}, {{Field::Prefab, prefab}});
    Window window(studio.scene);
    window.change([](Settings& settings) { settings.showsGrid = false; });
    const QPoint pixel = window.pixelOf({1, 1, 0});
    const auto isMarked = [&] {
        const QRect around = QRect(-12, -12, 24, 24).translated(pixel);
        const QImage marked = window.picture().copy(around);
        const bool isPicked = window.workspace.picker().nodeAt(pixel) == instance;
        window.change([](Settings& settings) { settings.showsMarkers = false; });
        const bool isDrawn = differenceOf(marked, window.picture().copy(around)) > 5;
        window.change([](Settings& settings) { settings.showsMarkers = true; });
        CHECK(isPicked == isDrawn);
        return isDrawn;
    };
    CHECK(isMarked());
    window.model.editAsOther(
        Add{{share({.key = Key{9}, .kind = Kind::Box, .parent = prefab, .transform = {{-2, 0, 0}}})}});
    CHECK_FALSE(isMarked());
    window.model.editAsOther(Delete{{Key{9}}});
    CHECK(isMarked());
    window.model.editAsOther(Set{{instance}, Field::Visible, false});
    CHECK_FALSE(isMarked());
}
