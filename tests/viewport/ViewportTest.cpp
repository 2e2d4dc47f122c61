#include "tests/viewport/Window.h"
#include "ui/viewport/OpenGl.h"
#include "ui/viewport/Picture.h"

#include <QDragEnterEvent>
#include <QLabel>
#include <QMimeData>
#include <QScopeGuard>
#include <QWindow>

using namespace diorama;
using namespace diorama::test;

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
