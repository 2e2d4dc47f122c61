// The editor on other desktops and drivers than the rest of the tests have.
#include "core/os/Files.h"
#include "core/store/SceneFile.h"
#include "tests/story/Desktop.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

#include <QFile>
#include <QStandardPaths>

namespace diorama::test {

// Later versions of Qt let the mouse through by themselves, and may be built without Wayland.
#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
TEST_CASE("under Wayland, a click in the viewport selects") {
    const Desktop desktop;
    Machine home;
    const QString file = home.path("box.diorama");
    REQUIRE(writeSceneFile(file, sceneOf({box(1, "Crate").with(Field::Color, Color::fromRgb(0xff0000))})));
    Program compositor(QStandardPaths::findExecutable("weston"),
                       {"--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--no-config",
                        "--socket=wayland-test", "--width=1200", "--height=760"},
                       &desktop.attach(home));
    REQUIRE(eventually([&] { return QFile::exists(home.path("wayland-test")); }));
    home.environment.remove("DISPLAY");
    home.environment.insert("WAYLAND_DISPLAY", "wayland-test");
    home.environment.insert("QT_QPA_PLATFORM", "wayland");
    Program editor("diorama", {file}, &home);

    // Until its first frame, the viewport has no surface that could be in the mouse's way.
    const bool isDrawn = eventually([&] {
        const QByteArray pixel = desktop.outputOf(
            "import", {"-silent", "-window", "root", "-crop", "1x1+600+420", "-depth", "8", "rgb:-"});
        return pixel.size() == 3 && quint8(pixel[0]) > quint8(pixel[1]) + 40;
    });
    CAPTURE(compositor.errors(), editor.errors());
    REQUIRE(isDrawn);

    desktop.xdotool(
        {"mousemove", "590", "420", "mousemove", "600", "420", "click", "1", "key", "Delete", "ctrl+s"});

    CHECK(eventually([&] { return readSceneFile(file).value().isEmpty(); }));
}
#endif

TEST_CASE("without OpenGL 3.3 the editor says what to do, moves nothing unseen, and still saves") {
    const Desktop desktop;
    Machine home;
    SECTION("the driver is too old") {
        home.environment.insert("MESA_GL_VERSION_OVERRIDE", "2.1");
    }
    SECTION("the X server has GLX, and the driver's library is broken") {
        for (const char* library : {"libGLX_mesa.so.0", "libGLX_indirect.so.0"}) {
            REQUIRE(replaceFile(home.path(library), "broken"));
        }
        home.environment.insert("LD_LIBRARY_PATH", home.path("."));
    }
    const QString file = home.path("box.diorama");
    const Node crate = box(1, "Crate");
    REQUIRE(writeSceneFile(file, sceneOf({crate})));

    Program screenshot("diorama", {file, "--screenshot", "box.png"}, &desktop.attach(home));
    CHECK(screenshot.result() == 1);
    const QString said = screenshot.errors();
    CHECK(said.contains("OpenGL 3.3"));
    CHECK(said.contains("graphics driver"));

    const Window ada(desktop, home, {file});
    ada.press("ctrl+a f");
    ada.dragFromMiddle({60, 0});
    ada.command("Add Sphere");
    ada.press("ctrl+s");
    REQUIRE(eventually([&] { return readSceneFile(file).value().size() == 2; }));
    CHECK(*readSceneFile(file).value().find(crate.key) == crate);
}

TEST_CASE("a screenshot shows what is worked out from a scene, such as a terrain") {
    const Desktop desktop;
    Machine home;
    const Node terrain = Node{Key{1}, Kind::Terrain}.with(Field::Color, Color::fromRgb(0xff0000));
    REQUIRE(writeSceneFile(home.path("land.diorama"), sceneOf({terrain})));
    REQUIRE(
        Program("diorama", {"land.diorama", "--screenshot", "land.png"}, &desktop.attach(home)).result() ==
        0);

    const QByteArray pixel =
        desktop.outputOf("convert", {home.path("land.png"), "-crop", "1x1+640+400", "-depth", "8", "rgb:-"});
    REQUIRE(pixel.size() == 3);
    CHECK(quint8(pixel[0]) > quint8(pixel[1]) + 40);
}

TEST_CASE("the many samples of a graphics card add up to the colours that a few give") {
    const Desktop desktop;
    Machine home;
    REQUIRE(writeSceneFile(home.path("box.diorama"), sceneOf({box(1, "Crate")})));
    const auto pixelsOf = [&](const QString& name) {
        REQUIRE(Program("diorama", {"box.diorama", "--screenshot", name}, &desktop.attach(home)).result() ==
                0);
        // The left edge has only sky and ground.
        return desktop.outputOf("convert", {home.path(name), "-crop", "32x+0+0", "-depth", "8", "rgb:-"});
    };
    const QByteArray few = pixelsOf("few.png");
    // Mesa then gives this as its name, and Diorama takes it for a card.
    home.environment.insert("force_gl_renderer", "GeForce");
    const QByteArray many = pixelsOf("many.png");

    REQUIRE_FALSE(few.isEmpty());
    REQUIRE(many.size() == few.size());
    int widest = 0;
    for (qsizetype index = 0; index < few.size(); ++index) {
        widest = std::max(widest, std::abs(quint8(few[index]) - quint8(many[index])));
    }
    CHECK(widest <= 1);
}

} // namespace diorama::test
