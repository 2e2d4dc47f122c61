#include "tests/story/Desktop.h"
#include "tests/support/Catch.h"
#include "tests/support/ScriptedPeer.h"

#include <QDir>

namespace diorama::test {
namespace {

/// Adds a shape, drags it and recolours it. Returns its key, once `witness` has seen all three.
qint64 addDragAndRecolor(const Window& window, const QString& shape, const QString& color,
                         ScriptedPeer& witness) {
    window.command("add " + shape);
    const QJsonObject added = witness.take("applied");
    REQUIRE(added["edit"].toString() == "add");
    const qint64 key = added["keys"][0].toInteger();
    const QJsonValue position = witness.node(key)["position"];

    window.press("f");
    window.dragFromMiddle({90, 30});
    REQUIRE(witness.take("applied")["edit"].toString() == "place");
    window.recolor(color);
    REQUIRE(witness.take("applied")["edit"].toString() == "set");

    CHECK(witness.node(key)["position"] != position);
    CHECK(witness.node(key)["color"].toString() == color);
    return key;
}

bool hasMembers(ScriptedPeer& witness, int count) {
    return eventually([&] { return witness.ask("status")["members"].toInt() == count; });
}

/// What a copy of the machine's journals and their notes brings back, while the room cannot be reached.
QStringList namesOnDisk(const Machine& machine, const QString& room) {
    const Machine copy;
    for (const QString& path : machine.files("*.journal") + machine.files("*.json")) {
        const QFileInfo target(copy.path(QDir(machine.path(".")).relativeFilePath(path)));
        target.dir().mkpath(".");
        QFile::copy(path, target.filePath());
    }
    return ScriptedPeer(copy, room).names();
}

} // namespace

TEST_CASE("three windows edit one scene, undo together, outlive a crash and save the same bytes") {
    const bool usesRelay = GENERATE(false, true);
    CAPTURE(usesRelay);
    const Desktop desktop;
    RelayProgram relay;
    const QString room = usesRelay ? relay.link("studio") + "#secret" : "studio";
    Machine home;
    Machine elsewhere;

    REQUIRE(QFile::copy(DIORAMA_ISLAND, home.path("island.diorama")));
    Window ada(desktop, home, {home.path("island.diorama"), "--name", "Ada"});
    ada.press("ctrl+shift+j");
    ada.answer("Share This Scene", room);
    REQUIRE(ada.hasTitle("island.diorama in studio"));
    ScriptedPeer witness(home, room);
    const int inExample = witness.take("ready")["nodes"].toInt();
    CHECK(inExample > 10);

    Window ben(desktop, home, {"--name", "Ben"});
    ben.join(room);
    REQUIRE(ben.hasTitle("studio"));
    addDragAndRecolor(ada, "box", "#cc8844", witness);
    const qint64 sphere = addDragAndRecolor(ben, "sphere", "#2266aa", witness);

    // She comes late, and can undo what came before her.
    Window cy(desktop, usesRelay ? elsewhere : home, {"--room", room, "--name", "Cy"});
    cy.press("ctrl+z");
    CHECK(witness.take("applied")["by"].toString() == "Cy");
    CHECK(witness.node(sphere)["color"].toString() != "#2266aa");
    addDragAndRecolor(cy, "cone", "#33aa55", witness);

    ben.crash();
    REQUIRE(hasMembers(witness, 3));
    ada.command("add torus");
    CHECK(witness.take("applied")["by"].toString() == "Ada");
    CHECK(witness.ask("status")["nodes"].toInt() == inExample + 4);

    const QByteArray saved = ada.saveAs(home.path("ada.diorama"));
    CHECK(saved.contains("#33aa55"));
    CHECK(cy.saveAs(elsewhere.path("cy.diorama")) == saved);
    ada.press("ctrl+w");
    CHECK(ada.result() == 0);
}

TEST_CASE("three windows that edit while the relay is down and are then all killed lose nothing") {
    const Desktop desktop;
    Machine home;
    std::optional<RelayProgram> relay(std::in_place);
    const QString room = relay->link("studio");
    const QString port = QString::number(relay->url().port());
    Window ada(desktop, home, {"--room", room});
    Window ben(desktop, home, {"--room", room});
    Window cy(desktop, home, {"--room", room});

    relay.reset();
    for (const auto& [window, shape] : {std::pair(&ada, "box"), {&ben, "sphere"}, {&cy, "cone"}}) {
        window->command(QString("add ") + shape);
        // Until then its palette may hold the keyboard.
        REQUIRE(window->hasTitle("studio*"));
    }
    const QStringList all{"Box", "Cone", "Sphere"};
    REQUIRE(eventually([&] { return namesOnDisk(home, room) == all; }));
    for (Window* window : {&ada, &ben, &cy}) {
        window->crash();
    }

    relay.emplace(QStringList{"--port", port});
    relay->url();
    const Window tomorrow(desktop, home, {"--room", room});
    const Machine elsewhere;
    ScriptedPeer witness(elsewhere, room);
    CHECK(eventually([&] { return witness.names() == all; }));
}

TEST_CASE("an invitation opens the Join dialog filled in, and joins only when that is accepted") {
    const Desktop desktop;
    RelayProgram relay;
    const QString link = relay.link("studio") + "#maple-otter";
    const Machine elsewhere;
    ScriptedPeer host(elsewhere, link);
    host.add("Crate");
    Machine home;

    Window guest(desktop, home, {GENERATE(as<QString>(), "", "diorama:") + link});
    guest.answer("Join a Room", "", "shift");
    CHECK(host.ask("status")["members"].toInt() == 1);
    guest.answer("Join a Room", "");

    CHECK(guest.hasTitle("studio"));
    CHECK(hasMembers(host, 2));
}

TEST_CASE("New Window starts a second instance on the same scene") {
    const Desktop desktop;
    Machine home;
    Window ada(desktop, home, {"--room", "studio", "--name", "Ada"});
    ScriptedPeer witness(home, "studio");
    REQUIRE(hasMembers(witness, 2));

    ada.press("ctrl+shift+n");

    REQUIRE(hasMembers(witness, 3));
    ada.crash();
    REQUIRE(hasMembers(witness, 2));
    REQUIRE(eventually([&] {
        return desktop.xdotool({"getwindowfocus", "getwindowname"}).startsWith("studio");
    }));
    desktop.xdotool({"key", "ctrl+w"});
    CHECK(hasMembers(witness, 1));
}

TEST_CASE("a window that is told to stop leaves at once, even in a question, and its work is kept") {
    const Desktop desktop;
    Machine home;
    Window ada(desktop, home, {});
    ada.command("add box");
    REQUIRE(ada.hasTitle("Untitled*"));
    ada.press("ctrl+w");
    ada.answer("Save the changes", "", "shift");

    CHECK(ada.stop() == 0);
    CHECK(home.files("*.journal").size() == 1);
}

} // namespace diorama::test
