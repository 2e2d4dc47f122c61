#include "ui/viewport/Viewport.h"
#include "tests/support/Catch.h"
#include "tests/support/Eventually.h"
#include "tests/support/SoloModel.h"
#include "tests/viewport/Studio.h"
#include "ui/commands/SceneActions.h"
#include "ui/tools/ToolController.h"
#include "ui/viewport/OpenGl.h"
#include "ui/viewport/Picture.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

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

class DropCatcher : public QWidget {
public:
    DropCatcher() { setAcceptDrops(true); }

    std::optional<QPoint> dropped;

private:
    void dragEnterEvent(QDragEnterEvent* event) override { event->accept(); }
    void dropEvent(QDropEvent* event) override { dropped = event->position().toPoint(); }
};

/// A window that looks along -Z at the origin.
struct Window {
    explicit Window(const Scene& scene) : model(scene) {
        change([](Settings& settings) { settings.gizmoMode = GizmoMode::Select; });
        workspace.view().camera().setViewpoint(
            {.target = {0, 0, 0}, .orientation = facing(0, 0), .distance = 6});
        viewport.resize(320, 240);
        frame.resize(viewport.size());
        frame.show();
        settle();
    }

    void settle() {
        model.settle();
        REQUIRE(eventually([&] { return viewport.isSettled(); }));
    }

    void change(const std::function<void(Settings&)>& change) {
        Settings settings = workspace.view().settings();
        change(settings);
        workspace.view().setSettings(settings);
    }

    QImage picture() {
        settle();
        return viewport.grabPicture();
    }

    QPoint pixelOf(glm::dvec3 place) const { return workspace.view().camera().project(place)->toPoint(); }
    std::string hueAt(glm::dvec3 place) {
        return hueOf(picture().pixelColor(pixelOf(place) * viewport.devicePixelRatio()));
    }

    SoloModel model;
    Workspace workspace{model};
    SceneActions sceneActions{workspace};
    ToolController tools{workspace};
    DropCatcher frame;
    Viewport viewport{workspace, tools, &frame};
};

Studio redAndGreen() {
    Studio studio;
    studio.add(Kind::Box, {{-1, 0, 0}}, {{Field::Color, red}});
    studio.add(Kind::Sphere, {{1, 0, 0}}, {{Field::Color, green}});
    return studio;
}

int countOf(const QImage& picture, const QColor& color) {
    int count = 0;
    for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
        count += picture.pixel(pixel % picture.width(), pixel / picture.width()) == color.rgb();
    }
    return count;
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
