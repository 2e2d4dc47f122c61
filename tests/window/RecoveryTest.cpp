#include "core/document/Baselines.h"
#include "core/document/KnownRooms.h"
#include "core/store/StoredRooms.h"
#include "tests/window/Editor.h"
#include "ui/dialogs/StoredRoomsDialog.h"

#include <QTimer>

namespace diorama::test {

TEST_CASE("an untitled scene that nobody could be asked about is offered at the next start") {
    const Home home;
    {
        Editor before;
        before.add("Crate");
        before.closeUnasked();
    }
    Editor ada;
    CHECK(wordsIn(ada.banner("recovery")).contains("Untitled"));

    SECTION("and comes back with its history") {
        press(ada.banner("recovery"), "Recover");
        REQUIRE(ada.shows("Crate"));
        CHECK(ada.document().connection().isModified());
        ada.run("edit.undo");
        CHECK(ada.shows(""));
    }
    SECTION("once") {
        press(ada.banner("recovery"), "Dismiss");
        REQUIRE(eventually([&] { return !ada.hasBanner("recovery"); }));
        REQUIRE(storedRooms().size() == 1);
        CHECK_FALSE(storedRooms().first().needsRecovery);
    }
}

TEST_CASE("recovered work finds its file again, and what has happened to that since") {
    const Home home;
    const QString file = home.write("town.diorama", {"House"});
    {
        Editor before(file);
        before.rename(1, "Inn");
        before.closeUnasked();
    }
    home.write("town.diorama", {"House", "Well"});

    Editor ada(file);
    CHECK(ada.shows("House Well"));
    press(ada.banner("recovery"), "Recover");
    REQUIRE(ada.shows("Inn"));
    press(ada.banner("file"), "Take Changes");
    REQUIRE(ada.shows("Inn Well"));
    ada.save();

    CHECK(outlineOfFile(file) == "Inn Well");
}

TEST_CASE("a room that is forgotten is no longer stored, listed or offered") {
    const Home home;
    const QString file = home.write("town.diorama", {"House"});
    { const Editor before(Destination::of(*openFile(file), roomNamed("../studio"))); }
    Editor ada(file);
    ada.banner("rejoin");

    QTimer::singleShot(0, [&] {
        auto* list = ada.findChild<StoredRoomsDialog*>();
        CHECK(answer([&] { press(*list, "Forget…"); }, "Forget").contains("../studio"));
        list->reject();
    });
    ada.run("room.stored");

    REQUIRE(eventually([&] { return !ada.hasBanner("rejoin"); }));
    CHECK(storedRooms().isEmpty());
    CHECK(recentRooms().isEmpty());
}

TEST_CASE("a file's baseline is pruned only when its room is neither stored nor open") {
    const Home home;
    const QString closed = home.write("closed.diorama", {"House"});
    const QString stored = home.write("stored.diorama", {"House"});
    const QString open = home.write("open.diorama", {"House"});
    {
        const Editor first(closed);
        Editor second(stored);
        second.add("Tree");
        second.closeUnasked();
    }
    Editor ada(open);
    CHECK_FALSE(ada.hasBanner("file"));
    REQUIRE(baselinesOf(closed).size() == 1);

    pruneBaselines(QDateTime::currentDateTime().addYears(1));

    CHECK(baselinesOf(closed).isEmpty());
    CHECK(baselinesOf(stored).size() == 1);
    CHECK(baselinesOf(open).size() == 1);
}

} // namespace diorama::test
