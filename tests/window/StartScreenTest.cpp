#include "core/assets/SceneAssets.h"
#include "core/document/KnownRooms.h"
#include "core/document/Preferences.h"
#include "core/store/SceneFile.h"
#include "tests/window/Editor.h"
#include "ui/help/PageView.h"
#include "ui/viewport/Viewport.h"
#include "ui/window/start/Templates.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QFile>
#include <QTest>

namespace diorama::test {
namespace {

/// As `diorama` with no arguments leaves it.
struct StartedEditor : Editor {
    StartedEditor() {
        showStartScreen();
        activateWindow();
        REQUIRE(eventually([this] { return isActiveWindow(); }));
    }

    void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(windowHandle(), key, modifiers);
    }

    bool comesToWork() const {
        return eventually([this] {
            return !showsStartScreen() && findChild<Viewport*>()->isVisible() &&
                   findChild<QDockWidget*>("outliner")->isVisible();
        });
    }
};

} // namespace

TEST_CASE("each template on the start screen opens as a new, untitled scene") {
    const Home home;
    StartedEditor ada;
    for (const SceneTemplate& each : sceneTemplates()) {
        CAPTURE(each.id);
        QFile file(each.file);
        REQUIRE(file.open(QFile::ReadOnly));
        const QByteArray stored = file.readAll();
        CHECK(QImage(each.picture()).size() == QSize(480, 280));

        ada.run("file.start");
        ada.onStartScreen(each.title).click();

        CHECK(ada.comesToWork());
        REQUIRE(eventually([&] { return sceneToJson(ada.document().workspace().scene()) == stored; }));
        CHECK(nodesLackingAssets(ada.document().workspace().scene(), Blobs::ofThisMachine()).isEmpty());
        CHECK(ada.windowTitle() == "Untitled — Diorama");
        CHECK(ada.document().file().path().isEmpty());
    }
}

TEST_CASE("the start screen gives way to any work") {
    const Home home;
    StartedEditor ada;
    CHECK_FALSE(ada.findChild<Viewport*>()->isVisible());

    SECTION("a command from a menu, which acts at once") {
        ada.run("add.box");
        CHECK(ada.shows("Box"));
    }
    SECTION("a shortcut") {
        ada.type(Qt::Key_B);
        CHECK(ada.document().workspace().actions().find("draw.box")->isChecked());
    }
    SECTION("Escape") {
        ada.type(Qt::Key_Escape);
    }
    SECTION("Enter, for an empty scene") {
        ada.type(Qt::Key_Return);
    }
    SECTION("Show Panels") {
        ada.run("window.panels");
    }
    CHECK(ada.comesToWork());
}

TEST_CASE("the start screen stays for Help, and for a Join that is cancelled") {
    const Home home;
    StartedEditor ada;
    ada.onStartScreen("Join by a Link…").click();
    REQUIRE(eventually([] { return QApplication::activeModalWidget() != nullptr; }));
    press(*QApplication::activeModalWidget(), "Cancel");
    ada.activateWindow();
    REQUIRE(eventually([&] { return ada.isActiveWindow(); }));
    ada.type(Qt::Key_F1);

    CHECK(eventually([&] { return ada.findChild<PageView*>() != nullptr; }));
    CHECK(ada.showsStartScreen());
}

TEST_CASE("the arrow keys lead over the start screen") {
    const Home home;
    StartedEditor ada;
    ada.resize(1366, 690);
    REQUIRE(eventually(
        [&] { return ada.onStartScreen("Block-Out Building").y() == ada.onStartScreen("Empty Scene").y(); }));
    ada.type(Qt::Key_Right);
    ada.type(Qt::Key_Down);
    CHECK(QApplication::focusWidget()->accessibleName() == "Dungeon");
}

TEST_CASE("the start screen opens a recent file or room, whatever its name holds") {
    const Home home;
    addRecentFile(home.write("R&D.diorama", {"House"}));
    {
        Editor before(Destination{.room = roomNamed("attic")});
        before.add("Trunk");
        before.closeUnasked();
    }
    StartedEditor ada;
    const auto [title, scene] = GENERATE(table<QString, QString>({{"R&D", "House"}, {"attic", "Trunk"}}));

    ada.onStartScreen(title).click();

    CHECK(ada.shows(scene));
    CHECK(ada.comesToWork());
}

TEST_CASE("the start screen neither hides work nor loses it") {
    const Home home;
    {
        Editor before;
        before.add("Crate");
        before.closeUnasked();
    }
    StartedEditor ada;
    press(ada.banner("recovery"), "Recover");
    CHECK(ada.shows("Crate"));
    CHECK(ada.comesToWork());

    ada.run("file.start");
    answer([&] { ada.onStartScreen("Valley").click(); }, "Cancel");
    ada.onStartScreen("Close the Start Screen").click();
    CHECK(ada.comesToWork());
    CHECK(ada.shows("Crate"));
}

TEST_CASE("a window that is closed on the start screen keeps its panels for the next") {
    const Home home;
    {
        StartedEditor before;
        before.close();
        REQUIRE(eventually([&] { return !before.isVisible(); }));
    }
    CHECK(Editor().findChild<QDockWidget*>("outliner")->isVisible());
}

} // namespace diorama::test
