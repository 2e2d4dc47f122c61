#include "tests/story/Desktop.h"
#include "tests/support/Catch.h"
#include "tests/support/ScriptedPeer.h"

#include <QtMath>

namespace diorama::test {
namespace {

constexpr QSize halfOfDesktop(590, 600);

/// The middle of what is bright green in the window, if that is more than an icon or a label would be.
std::optional<QPoint> greenThingIn(const Window& window) {
    const QByteArray pixels = window.picture();
    QPoint sum;
    int count = 0;
    for (int index = 0; index < pixels.size() / 3; ++index) {
        const auto channel = [&](int which) { return int(quint8(pixels[3 * index + which])); };
        if (channel(1) > 100 && channel(1) > 3 * channel(0) && channel(1) > 3 * channel(2)) {
            sum += QPoint(index % halfOfDesktop.width(), index / halfOfDesktop.width());
            ++count;
        }
    }
    return count > 300 ? std::optional(sum / count) : std::nullopt;
}

bool showsGreenAt(const Window& window, const std::function<bool(QPoint)>& isRight) {
    return eventually([&] {
        const std::optional<QPoint> middle = greenThingIn(window);
        return middle && isRight(*middle);
    });
}

/// As the person of this name shows it to the room.
QJsonObject presenceOf(ScriptedPeer& witness, const QString& name) {
    for (const QJsonValue person : witness.ask("people")["people"].toArray()) {
        if (person["name"].toString() == name) {
            return person.toObject();
        }
    }
    return {};
}

} // namespace

TEST_CASE("a watcher's window shows a drag while the button is down, and follows a presenter") {
    const Desktop desktop;
    Machine home;
    ScriptedPeer witness(home, "studio");
    witness.take("ready");
    // A wide floor keeps the framed view far enough away for the crate to move within it.
    witness.edit(R"({"edit": "add", "key": 1, "kind": "plane", "scale": [6, 1, 6], "locked": true})");
    witness.edit(R"({"edit": "add", "key": 2, "kind": "box", "position": [0, 0.5, 0], "color": "#00c000"})");
    const QJsonValue digest = witness.ask("status")["digest"];
    Window ada(desktop, home, {"--room", "studio", "--name", "Ada"});
    Window ben(desktop, home, {"--room", "studio", "--name", "Ben", "--watch"});
    for (const auto& [window, left] : {std::pair(&ben, 600), {&ada, 0}}) {
        window->press("ctrl+space");
        window->place({{left, 0}, halfOfDesktop});
        window->press("shift+f alt+z");
    }
    const auto isInMiddle = [](QPoint middle) {
        return std::abs(middle.x() - halfOfDesktop.width() / 2) < 15;
    };
    const auto isToTheRight = [](QPoint middle) { return middle.x() > halfOfDesktop.width() / 2 + 60; };
    REQUIRE(showsGreenAt(ben, isInMiddle));
    REQUIRE(showsGreenAt(ada, isInMiddle));

    const QPoint crate = greenThingIn(ada).value();
    ada.press("ctrl+a");
    ada.holdAndMove(crate, crate + QPoint(140, 0));
    CHECK(showsGreenAt(ben, isToTheRight));
    CHECK(witness.ask("status")["digest"] == digest);
    CHECK_FALSE(presenceOf(witness, "Ada").contains("gaze"));

    desktop.xdotool({"mouseup", "1"});
    REQUIRE(eventually([&] { return witness.ask("status")["digest"] != digest; }));
    CHECK(showsGreenAt(ben, isToTheRight));

    ada.command("show others");
    ada.command("room present");
    REQUIRE(eventually([&] { return presenceOf(witness, "Ada").contains("gaze"); }));
    ada.press("alt+0 f");
    CHECK(eventually([&] {
        ben.press("shift+p");
        return isInMiddle(greenThingIn(ben).value_or(QPoint()));
    }));
    ada.press("shift+f");
    CHECK(showsGreenAt(ben, isToTheRight));

    ada.crash();
    CHECK(eventually([&] { return presenceOf(witness, "Ada").isEmpty(); }));
    ben.press("ctrl+w");
    CHECK(ben.result() == 0);
}

TEST_CASE("on a scaled screen, a mouse that goes to and fro leaves a walker facing the same way") {
    const Desktop desktop;
    Machine home;
    ScriptedPeer witness(home, "studio");
    witness.take("ready");
    home.environment.insert("QT_SCREEN_SCALE_FACTORS", "2");
    const Window ada(desktop, home, {"--room", "studio", "--name", "Ada"});
    ada.command("Show Others What");
    ada.press("7 k");
    const auto gaze = [&] { return presenceOf(witness, "Ada").value("gaze"); };
    REQUIRE(eventually([&] { return gaze()["walking"].toDouble() == Approx(1.8); }));
    const auto facesRightBy = [&](int pixels) {
        const double sine = std::sin(qDegreesToRadians(pixels * 0.16) / 2);
        return eventually([&] { return gaze()["rotation"][1].toDouble() == Approx(-sine).margin(0.0005); });
    };

    // Three of the screen's pixels are one and a half of Qt's.
    for (int round = 0; round < 3; ++round) {
        desktop.xdotool({"mousemove_relative", "3", "0"});
        REQUIRE(facesRightBy(2));
        desktop.xdotool({"mousemove_relative", "--", "-3", "0"});
        REQUIRE(facesRightBy(0));
    }
}

TEST_CASE("a real mouse turns a walker further than the window is wide, and real keys walk") {
    const Desktop desktop;
    Machine home;
    ScriptedPeer witness(home, "studio");
    witness.take("ready");
    Window ada(desktop, home, {"--room", "studio", "--name", "Ada"});
    ada.press("ctrl+space");
    ada.place({{0, 0}, halfOfDesktop});
    ada.command("Show Others What");
    ada.press("7 k");
    const auto gaze = [&] { return presenceOf(witness, "Ada").value("gaze"); };
    REQUIRE(eventually([&] { return gaze()["walking"].toDouble() == Approx(1.8); }));

    // 750 pixels are 120 degrees.
    for (int stroke = 1; stroke <= 3; ++stroke) {
        desktop.xdotool({"mousemove_relative", "250", "0"});
        const double sine = std::sin(qDegreesToRadians(stroke * 40.0) / 2);
        REQUIRE(eventually([&] { return gaze()["rotation"][1].toDouble() == Approx(-sine).margin(0.002); }));
    }
    const double before = gaze()["target"][0].toDouble();
    desktop.xdotool({"keydown", "w"});
    CHECK(eventually([&] { return gaze()["target"][0].toDouble() > before + 1; }));
    desktop.xdotool({"keyup", "w", "key", "Escape"});
    CHECK(eventually([&] { return gaze()["orthographic"].toBool() && gaze()["walking"].isUndefined(); }));
}

} // namespace diorama::test
