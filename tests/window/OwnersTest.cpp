// Leading a room from a window.
#include "core/document/KnownRooms.h"
#include "core/session/Governing.h"
#include "tests/support/Scenes.h"
#include "tests/window/Editor.h"
#include "ui/commands/owners/OwnerCommands.h"

#include <QMenu>
#include <QTcpSocket>

namespace diorama::test {
namespace {

/// Someone on another machine.
std::unique_ptr<Session> pupilIn(const RoomAddress& room, quint64 id, const QString& name) {
    auto session = std::make_unique<Session>(SessionOptions{.room = room,
                                                            .me = {PersonId{id}, name},
                                                            .resumes = false,
                                                            .keys = KeyPair::fromSeed(name.toUtf8())});
    REQUIRE(eventually([&] { return session->isReady(); }));
    return session;
}

/// What a click on that item of the person's menu does.
std::function<void()> itemAbout(Editor& owner, const Session& person, const QString& text) {
    return [&owner, &person, text] {
        QMenu menu;
        addPersonItems(menu, owner.document().workspace(), person.keys()->publicKey());
        const QList<QAction*> items = menu.actions();
        (*std::ranges::find(items, text, &QAction::text))->trigger();
    };
}

} // namespace

TEST_CASE(
    "a host stops a pupil, has the room back in order, removes them, and the rest follow to a new link") {
    const Home home;
    QTcpSocket port;
    REQUIRE(port.bind(QHostAddress::LocalHost, 0, QTcpSocket::ShareAddress));
    Editor ada;
    ada.add("House");
    ada.submitRoom("room.host", "class", port.localPort());
    REQUIRE(ada.isIn("class", 1));
    const RoomAddress first = ada.document().connection().room();
    const auto ben = pupilIn(first, 2, "Ben");
    const auto cy = pupilIn(first, 3, "Cy");
    cy->submit(Add{{share(box(50, "Tree"))}});
    REQUIRE(eventually([&] { return ben->model().scene.size() == 2; }));
    ben->submit(Jump{});
    ben->submit(Add{{share(box(51, "Junk"))}});
    REQUIRE(ada.shows("Junk"));

    answer(itemAbout(ada, *ben, "Stop Them and Take Back Their Work…"), "Take Back");
    CHECK(eventually([&] { return ben->role() == RoomRole::Watcher && cy->model().scene.size() == 2; }));
    CHECK((cy->model().scene.contains(Key{50}) && !cy->model().scene.contains(Key{51})));

    ben->roomPresence().show({.asksToEdit = true});
    CHECK(wordsIn(ada.banner("requests")).contains("Ben asks to edit."));
    press(ada.banner("requests"), "Let Them Edit");
    CHECK(eventually([&] { return ben->role() == RoomRole::Editor; }));

    answer(itemAbout(ada, *ben, "Remove from the Room…"), "Remove Them");
    REQUIRE(
        eventually([&] { return cy->room() != first && ada.document().connection().room() == cy->room(); }));
    ada.add("Secret");
    CHECK(eventually([&] { return cy->model().scene.size() == 3 && ben->status().link == Link::Offline; }));
    CHECK(ben->model().scene.size() == 2);
    CHECK(recentRooms() == QList{cy->room()});
    CHECK(hostedRooms().first().secret() == cy->room().secret());
}

TEST_CASE(
    "a window whose person is a watcher cannot start editing, and leaves with a copy that it can edit") {
    const Home home;
    Session owner({.room = roomNamed("class"),
                   .me = {PersonId{1}, "Teacher"},
                   .owns = true,
                   .keys = KeyPair::fromSeed("Teacher")});
    REQUIRE(eventually([&] { return owner.isReady(); }));
    owner.submit(Add{{share(box(1, "House"))}});
    owner.submit(settingNewcomers(owner, RoomRole::Watcher).value());
    REQUIRE(eventually([&] { return owner.waitingCount() == 0; }));

    Editor ben(Destination{.room = roomNamed("class")}, "Ben");
    CHECK(wordsIn(ben.banner("role")).contains("You are a watcher in this room."));
    CHECK(!ben.document().workspace().actions().find("people.watch")->isEnabled());
    CHECK(ben.document().workspace().submit(Delete{{Key{1}}}).isNull());
    press(ben.banner("role"), "Ask to Edit");
    CHECK(eventually([&] { return owner.roomPresence().otherPeers().value(0).presence.asksToEdit; }));

    ben.run("room.leave");
    REQUIRE(eventually([&] {
        return ben.document().connection().room().isPrivate() && ben.document().session().isReady();
    }));
    ben.add("Shed");
    CHECK(ben.shows("House Shed"));
}

} // namespace diorama::test
