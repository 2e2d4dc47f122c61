#include "core/os/Files.h"
#include "core/store/SceneFile.h"
#include "tests/window/Editor.h"

#include <QDir>
#include <QFile>

namespace diorama::test {

TEST_CASE("a file that changes while it is open is offered as one step, beside the room's other work") {
    const Home home;
    const QString file = home.write("town.diorama", {"House", "Tree"});
    Editor ada(file);
    ada.rename(1, "Inn");

    home.write("town.diorama", {"House", "Oak", "Well"});
    press(ada.banner("file"), "Take Changes");

    REQUIRE(ada.shows("Inn Oak Well"));
    CHECK_FALSE(ada.hasBanner("file"));
    ada.run("edit.undo");
    CHECK(ada.shows("Inn Tree"));
}

TEST_CASE("what both the file and the scene changed is listed, and can go either way") {
    const Home home;
    const QString file = home.write("town.diorama", {"House", "Tree"});
    Editor ada(file);
    ada.rename(1, "Inn");
    home.write("town.diorama", {"Mill", "Oak"});
    SECTION("from the banner") {
        press(ada.banner("file"), "Take Changes");
    }
    SECTION("on saving, which then waits") {
        answer(ada.action("file.save"), "Take Changes and Save");
    }

    REQUIRE(ada.shows("Inn Oak"));
    press(ada.banner("conflicts"), "Show…");
    CHECK(eventually([&] {
        return wordsIn(ada).contains("Inn: Name is Inn here, and Mill in the file\nChanged by Ada");
    }));
    CHECK(outlineOfFile(file) == "Mill Oak");
    const bool usesFile = GENERATE(false, true);
    press(ada, usesFile ? "Use the File's" : "Keep the Scene's");
    CHECK(ada.shows(usesFile ? "Mill Oak" : "Inn Oak"));
    CHECK_FALSE(ada.hasBanner("conflicts"));
}

TEST_CASE("a file that has changed is never saved over unasked") {
    const Home home;
    const QString file = home.write("town.diorama", {"House"});
    Editor ada(file);
    ada.rename(1, "Inn");
    home.write("town.diorama", {"House", "Well"});

    answer(ada.action("file.save"), "Cancel");
    CHECK(outlineOfFile(file) == "House Well");

    const auto [choice, saved] =
        GENERATE(table<QString, QString>({{"Take Changes and Save", "Inn Well"}, {"Save Over It", "Inn"}}));
    answer(ada.action("file.save"), choice);
    CHECK(eventually([&, expected = saved] { return outlineOfFile(file) == expected; }));
}

TEST_CASE("a file that git has left with conflict markers is reported, and not saved over") {
    const Home home;
    const QString file = home.write("town.diorama", {"House"});
    Editor ada(file);
    REQUIRE(replaceFile(file, "<<<<<<< HEAD\n"));

    CHECK(wordsIn(ada.banner("file")).contains("town.diorama, line 1"));
    answer(ada.action("file.save"), "Cancel");
    CHECK(readFile(file, 100) == "<<<<<<< HEAD\n");

    home.write("town.diorama", {"House"});
    CHECK_FALSE(ada.hasBanner("file"));
}

TEST_CASE("other line ends are no change, and a deleted file is unsaved work") {
    const Home home;
    const QString file = home.write("town.diorama", {"House"});
    Editor ada(file);

    REQUIRE(replaceFile(file, readFile(file, 100'000)->replace("\n", "\r\n")));
    CHECK_FALSE(ada.hasBanner("file"));

    QFile::remove(file);
    REQUIRE(eventually([&] { return ada.document().connection().isModified(); }));
    ada.save();
    CHECK(outlineOfFile(file) == "House");
}

TEST_CASE("what another member saved is no outside change, but going back to an older file is") {
    const Home home;
    const QString file = home.write("town.diorama", {"House"});
    Editor ada(file);
    ada.rename(1, "Inn");
    const Scene savedByBen = ada.document().workspace().scene();
    ada.rename(1, "Hotel");

    REQUIRE(writeSceneFile(file, savedByBen));
    CHECK_FALSE(ada.hasBanner("file"));

    home.write("town.diorama", {"House"});
    CHECK(ada.hasBanner("file"));
}

TEST_CASE("a file remembers its room, and what was done to it meanwhile is offered there") {
    const Home home;
    const QString file = home.write("town.diorama", {"House", "Tree"});
    {
        Editor ada(file);
        ada.submitRoom("room.share", "studio");
        REQUIRE(ada.isIn("studio", 1));
        ada.add("Well");
        ada.save();
    }
    Editor ben(Destination{.room = roomNamed("studio")}, "Ben");
    // As if he were on another machine, where the file is not.
    REQUIRE(eventually([&] { return ben.document().file().path() == file; }));
    ben.saveAs(home.path("copy.diorama"));
    ben.rename(1, "Inn");
    {
        Editor eveningAlone(file);
        press(eveningAlone.banner("rejoin"), "Work Alone");
        eveningAlone.rename(2, "Oak");
        eveningAlone.save();
    }

    Editor ada(file);
    CHECK(wordsIn(ada.banner("rejoin")).contains("studio"));
    press(ada.banner("rejoin"), "Rejoin");
    REQUIRE(ada.shows("Inn Tree Well"));
    press(ada.banner("file"), "Take Changes");

    CHECK(ben.shows("Inn Oak Well"));
}

TEST_CASE("a file is still watched after a branch switch has removed its folder and made it again") {
    const Home home;
    QDir().mkpath(home.path("levels/one"));
    Editor ada(home.write("levels/one/town.diorama", {"House"}));
    REQUIRE_FALSE(ada.hasBanner("file"));

    REQUIRE(QDir(home.path("levels")).removeRecursively());
    REQUIRE(eventually([&] { return ada.document().connection().isModified(); }));
    QDir().mkpath(home.path("levels/one"));
    home.write("levels/one/town.diorama", {"House", "Well"});

    press(ada.banner("file"), "Take Changes");
    CHECK(ada.shows("House Well"));
}

TEST_CASE("a file that is opened through a link is still watched after it was removed", "[posix]") {
    const Home home;
    QDir().mkpath(home.path("levels"));
    QDir().mkpath(home.path("desk"));
    const QString file = home.write("levels/town.diorama", {"House"});
    REQUIRE(QFile::link(file, home.path("desk/town.diorama")));
    Editor ada(home.path("desk/town.diorama"));
    REQUIRE_FALSE(ada.hasBanner("file"));

    QFile::remove(file);
    REQUIRE(eventually([&] { return ada.document().connection().isModified(); }));
    home.write("levels/town.diorama", {"House", "Well"});

    press(ada.banner("file"), "Take Changes");
    CHECK(ada.shows("House Well"));
}

} // namespace diorama::test
