#include "core/os/Files.h"
#include "core/document/Preferences.h"
#include "core/store/StoredRooms.h"
#include "tests/support/FullDisk.h"
#include "tests/window/Editor.h"

#include <QFile>

namespace diorama::test {

TEST_CASE("an untitled scene is saved under a name, and the title says whether it is saved") {
    const Home home;
    Editor ada;
    CHECK(ada.windowTitle() == "Untitled — Diorama");
    ada.add("Crate");
    CHECK(ada.windowTitle() == "Untitled* — Diorama");

    choosePath(ada.action("file.save"), home.path("dock"));

    REQUIRE(eventually([&] { return ada.windowTitle() == "dock.diorama — Diorama"; }));
    CHECK(outlineOfFile(home.path("dock.diorama")) == "Crate");
    CHECK(recentFiles() == QStringList{home.path("dock.diorama")});
    ada.add("Barrel");
    CHECK(ada.windowTitle() == "dock.diorama* — Diorama");
    ada.run("edit.undo");
    CHECK(eventually([&] { return ada.windowTitle() == "dock.diorama — Diorama"; }));
}

TEST_CASE("closing asks about unsaved work, and does as it is told") {
    const Home home;
    const QString file = home.write("town.diorama", {"House"});
    {
        Editor ada(file);
        ada.add("Tree");
        CHECK(answer(ada.action("file.close"), "Cancel").contains("town.diorama"));
        CHECK(ada.isVisible());

        const bool saves = GENERATE(true, false);
        answer(ada.action("file.close"), saves ? "Save" : "Don't Save");
        REQUIRE(eventually([&] { return !ada.isVisible(); }));
        CHECK(outlineOfFile(file) == (saves ? "House Tree" : "House"));
    }
    CHECK(storedRooms().isEmpty());
}

TEST_CASE("a file opened twice is one session, however its path is spelled", "[posix]") {
    const Home home;
    const QString file = home.write("town.diorama", {"House"});
    REQUIRE(QFile::link(file, home.path("alias.diorama")));
    Editor first(file);
    first.add("Tree");
    Editor second(home.path("alias.diorama"));
    REQUIRE(second.shows("House Tree"));
    CHECK(second.document().connection().isModified());

    second.add("Well");
    second.save();

    CHECK(eventually([&] { return !first.document().connection().isModified(); }));
    CHECK_FALSE(first.hasBanner("file"));
    CHECK(outlineOfFile(file) == "House Tree Well");
}

TEST_CASE("after Save As, the new file leads to the session and the old one does not") {
    const Home home;
    const QString old = home.write("old.diorama", {"House"});
    Editor ada(old);
    ada.add("Tree");
    ada.saveAs(home.path("new.diorama"));
    ada.add("Well");

    Editor ofOld(old);
    Editor ofNew(home.path("new.diorama"));

    CHECK(ofOld.shows("House"));
    CHECK(ofNew.shows("House Tree Well"));
}

TEST_CASE("of two windows on one untitled scene, the last one asks, and both learn of its file") {
    const Home home;
    Editor first;
    first.add("Crate");
    Editor second(Destination{.room = first.document().connection().room()});
    REQUIRE(first.isIn("", 2));
    first.saveAs(home.path("dock.diorama"));
    CHECK(eventually([&] { return second.windowTitle() == "dock.diorama — Diorama"; }));

    first.add("Barrel");
    first.run("file.new");

    REQUIRE(second.isIn("", 1));
    CHECK(answer(second.action("file.close"), "Cancel").contains("Save the changes"));
}

TEST_CASE("a file that cannot be opened is named with its cause, and the scene stays") {
    const Home home;
    Editor ada(home.write("town.diorama", {"House"}));
    const auto [bytes, cause] = GENERATE(table<QByteArray, QString>({
        {R"({"format": "diorama", "version": 1, "nodes": [)", "bad.diorama, line 1"},
        {R"({"format": "diorama", "version": 99, "nodes": []})", "newer version"},
    }));
    REQUIRE(replaceFile(home.path("bad.diorama"), bytes));

    CHECK(answer([&] { ada.opening().open(home.path("bad.diorama")); }, "Close").contains(cause));

    CHECK(ada.shows("House"));
    CHECK(ada.document().title() == "town.diorama");
}

TEST_CASE("on a full disk the old file stays whole, the window stays open, and a warning stays", "[posix]") {
    const Home home;
    const QString file = home.write("town.diorama", {"House"});
    Editor ada(file);
    const FullDisk full(100);
    ada.add("Tree");

    CHECK(answer(ada.action("file.save"), "Cancel").contains("Cannot write"));

    CHECK(outlineOfFile(file) == "House");
    CHECK(ada.document().connection().isModified());
    CHECK(wordsIn(ada.banner("disk")).contains("a crash could lose it"));
    ada.add("Well");
    CHECK(ada.shows("House Tree Well"));
}

TEST_CASE("with others present, a file is opened for everyone as a step that can be undone") {
    const Home home;
    Editor ada(Destination{.room = roomNamed("studio")});
    ada.add("Crate");
    Editor ben(Destination{.room = roomNamed("studio")}, "Ben");
    REQUIRE(ada.isIn("studio", 2));

    answer([&] { ada.opening().open(home.write("town.diorama", {"House"})); }, "For Everyone");

    CHECK(ben.shows("House"));
    CHECK(eventually([&] { return ada.document().title() == "town.diorama"; }));
    ada.run("edit.undo");
    CHECK(ben.shows("Crate"));
}

} // namespace diorama::test
