#include "core/document/KnownRooms.h"
#include "core/net/RelayServer.h"
#include "core/store/StoredRooms.h"
#include "tests/window/Editor.h"
#include "ui/dialogs/ConflictRow.h"
#include "ui/window/RoomIndicator.h"
#include "ui/workspace/People.h"

#include <QApplication>
#include <QLineEdit>
#include <QTcpServer>
#include <QTest>
#include <QTreeWidget>

namespace diorama::test {
namespace {

quint16 freePort() {
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

std::unique_ptr<RelayServer> relayOn(quint16 port) {
    auto relay = std::make_unique<RelayServer>();
    REQUIRE(relay->listen(QHostAddress::LocalHost, port));
    return relay;
}

QString linkOn(quint16 port) {
    return QString("ws://127.0.0.1:%1/studio").arg(port);
}

bool says(QWidget& dialog, const QString& words) {
    const bool isSaid = eventually([&] { return wordsIn(dialog).contains(words); });
    UNSCOPED_INFO(wordsIn(dialog).toStdString());
    return isSaid;
}

/// Leaves a scene with that one object stored for the room, as after an evening alone.
void workAloneIn(const RoomAddress& room, const QString& object) {
    Editor alone(Destination{.room = room});
    alone.add(object);
}

} // namespace

TEST_CASE("sharing takes the scene, its history and its file into a room, and joining takes the room's") {
    const Home home;
    Editor ada(home.write("town.diorama", {"House"}));
    ada.add("Tree");
    ada.submitRoom("room.share", "studio");
    REQUIRE(ada.isIn("studio", 1));
    CHECK(ada.windowTitle() == "town.diorama* in studio — Diorama");

    Editor ben(Destination(), "Ben");
    ben.add("Sketch");
    answer([&] { ben.submitRoom("room.join", " studio "); }, "Don't Save");

    REQUIRE(ben.isIn("studio", 2));
    CHECK(ben.shows("House Tree"));
    ben.run("edit.undo");
    CHECK(ada.shows("House"));
    const auto* indicator = ada.findChild<RoomIndicator*>();
    CHECK(indicator->accessibleName() == "studio, This computer");
    CHECK(eventually(
        [&] { return indicator->accessibleDescription().endsWith("the same scene\nAda (you)\nBen"); }));
    CHECK(indicator->accessibleDescription().contains("Everyone has the same scene"));
}

TEST_CASE("someone who meant to join does not share by a slip of the finger") {
    const Home home;
    Editor ada(home.write("town.diorama", {"House"}));
    QWidget& dialog = ada.submitRoom("room.join", "sutdio");
    REQUIRE(says(dialog, "Nobody is in that room"));
    CHECK(ada.document().connection().room().isPrivate());

    SECTION("but may choose to") {
        press(dialog, "Share My Scene There");
        CHECK(ada.isIn("sutdio", 1));
        CHECK(ada.shows("House"));
    }
    SECTION("and leaves nothing behind") {
        press(dialog, "Cancel");
        REQUIRE(eventually([] { return openLocalRooms().isEmpty(); }));
        CHECK(recentRooms().isEmpty());
        CHECK(storedRooms().isEmpty());
    }
}

TEST_CASE("someone who meant to share neither loses their scene nor replaces another") {
    const Home home;
    Editor ben(Destination{.room = roomNamed("studio")}, "Ben");
    ben.add("Crate");
    Editor ada(home.write("town.diorama", {"House"}));

    QWidget& dialog = ada.submitRoom("room.share", "studio");

    REQUIRE(says(dialog, "has a scene already"));
    CHECK(ada.shows("House"));
    CHECK(ben.shows("Crate"));
    press(dialog, "Replace It with Mine");
    REQUIRE(ben.shows("House"));
    REQUIRE(ada.isIn("studio", 2));
    ada.run("edit.undo");
    CHECK(ben.shows("Crate"));
}

TEST_CASE("a file given with a room never replaces the room's scene, and is not saved over by it") {
    const Home home;
    Editor ben(Destination{.room = roomNamed("studio")}, "Ben");
    ben.add("Crate");

    Editor ada(Destination::of(*openFile(home.write("town.diorama", {"House"})), roomNamed("studio")));

    CHECK(says(ada, "town.diorama was not opened"));
    CHECK(ada.shows("Crate"));
    CHECK(ada.document().file().path().isEmpty());
}

TEST_CASE("the Join dialog lists the rooms that are open here, and shows errors in place") {
    const Home home;
    const Editor ben(Destination{.room = roomNamed("<b>studio</b>")}, "Ben");
    Editor ada;
    const auto [typed, cause] = GENERATE(table<QString, QString>({
        {"", "Give a room's name"},
        {"http://127.0.0.1/studio", "begins with ws://"},
        {linkOn(freePort()), "127.0.0.1"},
    }));

    QWidget& dialog = ada.submitRoom("room.join", typed);

    CHECK(says(dialog, cause));
    CHECK(dialog.findChild<QTreeWidget*>("suggestions")->topLevelItem(0)->text(0) == "<b>studio</b>");
    CHECK(ada.document().connection().room().isPrivate());
}

TEST_CASE("a hosted room has the same link tomorrow, and its file offers to host it again") {
    const Home home;
    const QString file = home.write("town.diorama", {"House"});
    const quint16 port = freePort();
    QString link;
    {
        Editor ada(file);
        answer([&] { ada.submitRoom("room.host", "studio", port); }, "Close");
        link = ada.document().connection().host().invitation();
        CHECK(link.contains(QString(":%1/studio#").arg(port)));
        Editor ben(Destination{.room = ada.document().connection().room()}, "Ben");
        CHECK(ben.shows("House"));
    }

    Editor ada(file);
    SECTION("from the dialog") {
        answer([&] { ada.submitRoom("room.host", "studio", port); }, "Close");
    }
    SECTION("from the file") {
        press(ada.banner("rejoin"), "Host Again");
    }
    REQUIRE(ada.isIn("studio", 1));
    CHECK(ada.document().connection().host().invitation() == link);
    CHECK(ada.findChild<RoomIndicator*>()->accessibleName() == "studio, Hosting");
}

TEST_CASE("hosting on a port that is in use says so") {
    const Home home;
    QTcpServer other;
    REQUIRE(other.listen(QHostAddress::LocalHost));
    Editor ada;

    CHECK(says(ada.submitRoom("room.host", "studio", other.serverPort()), "in use"));
}

TEST_CASE("a lost relay is said plainly, and conflicts are listed with Use Mine when it is back") {
    const Home home;
    const quint16 port = freePort();
    auto relay = relayOn(port);
    const RoomAddress room = roomNamed(linkOn(port));
    Editor ada(Destination::of(*openFile(home.write("town.diorama", {"House"})), room));
    Editor ben(Destination{.room = room}, "Ben");
    REQUIRE(ada.isIn("studio", 2));

    relay.reset();
    CHECK(wordsIn(ada.banner("link")).contains("editing alone"));
    CHECK(ada.findChild<RoomIndicator*>()->accessibleName() == "studio, Offline");
    ben.banner("link");
    ada.rename(1, "Inn");
    ben.rename(1, "Mill");
    relay = relayOn(port);
    press(ada.banner("link"), "Reconnect");

    // Both windows are one computer's, so either is shown the conflict.
    CHECK(wordsIn(ada.banner("conflicts")).contains("with 1 conflict"));
    const QString mine = ada.document().session().conflicts().first().mine->name;
    press(ada.banner("conflicts"), "Show…");
    CHECK(says(ada, mine == "Inn" ? "Changed by Ben" : "Changed by Ada"));
    QTest::mouseClick(ada.findChild<ConflictRow*>(), Qt::LeftButton, {}, QPoint(80, 10));
    CHECK(ada.document().workspace().selection().keys() == QList{Key{1}});

    // A watcher cannot use its version, and must not lose it by trying.
    for (const bool watches : {true, false}) {
        ada.document().session().setWatching(watches);
        REQUIRE(eventually([&] { return ada.document().workspace().people().isWatching() == watches; }));
        REQUIRE(ada.document().session().conflicts().size() == 1);
        press(ada, "Use Mine");
    }

    CHECK(ada.shows(mine));
    CHECK(ben.shows(mine));
    CHECK_FALSE(ada.hasBanner("conflicts"));
    CHECK_FALSE(ada.hasBanner("link"));
}

TEST_CASE("a conflict that nobody has settled is there again in the next window") {
    const Home home;
    const RoomAddress room = roomNamed("studio");
    {
        Editor ada(Destination::of(*openFile(home.write("town.diorama", {"House"})), room));
        REQUIRE(eventually([&] { return !ada.document().file().path().isEmpty(); }));
        ada.rename(1, "Inn");
        home.write("town.diorama", {"Mill"});
        press(ada.banner("file"), "Take Changes");
        press(ada.banner("conflicts"), "Show…");
        press(ada, "Decide Later");
        ada.closeUnasked();
    }

    Editor ada(Destination{.room = room});
    press(ada.banner("conflicts"), "Show…");
    press(ada, "Use the File's");
    CHECK(ada.shows("Mill"));
}

TEST_CASE("a look into a room brings none of the work that is stored for it") {
    const Home home;
    const RoomAddress room = roomNamed("studio");
    workAloneIn(room, "Shed");
    Session ben({.room = room, .me = {PersonId{2}, "Ben"}, .resumes = false});
    REQUIRE(eventually([&] { return ben.isReady(); }));
    const QDateTime stored = storedRooms().first().lastUsed;
    Editor ada;
    ada.add("Sketch");

    QWidget* dialog = nullptr;
    answer([&] { dialog = &ada.submitRoom("room.join", "studio"); }, "Cancel");
    CHECK(ben.model().isBlank());
    CHECK(storedRooms().first().lastUsed == stored);

    answer([&] { press(*dialog, "Join"); }, "Don't Save");
    CHECK(ada.isIn("studio", 2));
    CHECK(eventually([&] { return outline(ben.model().scene) == "Shed"; }));
}

TEST_CASE("a room that holds another project asks, and no answer loses one's own") {
    const Home home;
    const RoomAddress room = roomNamed("studio");
    const QString file = home.write("town.diorama", {"House"});
    {
        Editor ada(Destination::of(*openFile(file), room));
        REQUIRE(eventually([&] { return !ada.document().file().path().isEmpty(); }));
        ada.add("Shed");
    }
    const Scene boat = sceneOf({box(9, "Boat")});
    Session ben(
        {.room = room, .me = {PersonId{2}, "Ben"}, .seed = Model::startingFrom(boat), .resumes = false});
    REQUIRE(eventually([&] { return ben.isReady(); }));

    Editor ada(Destination{.room = room});
    QWidget& question = ada.banner("unmerged");
    CHECK(ada.shows("Boat"));
    const std::optional<RoomAddress> kept = ada.document().connection().unmerged().room();
    REQUIRE(kept);
    const bool combines = GENERATE(false, true);
    press(question, combines ? "Combine" : "Keep Apart");

    REQUIRE(eventually([&] { return !ada.hasBanner("unmerged"); }));
    CHECK(eventually([&] { return ben.model().scene.size() == (combines ? 3 : 1); }));
    CHECK_FALSE(ada.hasBanner("recovery"));
    // Or else Save would put the boat in place of the town.
    CHECK(ada.document().file().path().isEmpty());
    Editor own(Destination{.room = *kept});
    CHECK(own.shows("House Shed"));
    own.run("edit.undo");
    CHECK(own.shows("House"));
}

TEST_CASE("leaving with a copy keeps the scene and the file, and lets the room go its own way") {
    const Home home;
    Editor ada(Destination::of(*openFile(home.write("town.diorama", {"House"})), roomNamed("studio")));
    Editor ben(Destination{.room = roomNamed("studio")}, "Ben");
    ben.add("Tree");
    REQUIRE(ada.shows("House Tree"));

    ada.run("room.leave");

    REQUIRE(ada.isIn("", 1));
    CHECK(ada.windowTitle() == "town.diorama* — Diorama");
    ada.run("edit.undo");
    CHECK(ada.shows("House"));
    CHECK(ben.shows("House Tree"));
}

} // namespace diorama::test
