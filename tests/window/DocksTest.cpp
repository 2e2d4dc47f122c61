// Moving, floating, closing and resetting the panels.
#include "core/document/Preferences.h"
#include "tests/window/Editor.h"
#include "ui/viewport/Viewport.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/window/docks/PanelDock.h"

#include <QAction>
#include <QApplication>
#include <QScreen>
#include <QTabBar>
#include <QTest>

namespace diorama::test {
namespace {

const QString defaultTabs =
    "History* Changes | Inspector* People Notes | Library* Prefabs Materials Types | [Outliner]";

PanelDock& dockOf(const Editor& editor, const QString& id) {
    return *editor.findChild<PanelDock*>(id);
}

/// Each row of tabs, with a star on its current one, and each panel that shows a title bar, in brackets.
QString arrangementOf(const Editor& editor) {
    QStringList groups;
    for (const QTabBar* bar : editor.findChildren<QTabBar*>()) {
        QStringList tabs;
        for (int index = 0; index < bar->count(); ++index) {
            tabs.append(bar->tabText(index) + (index == bar->currentIndex() ? "*" : ""));
        }
        if (bar->isVisible() && editor.rect().intersects(bar->geometry())) {
            groups.append(tabs.join(u' '));
        }
    }
    for (const PanelDock* dock : editor.findChildren<PanelDock*>()) {
        if (dock->titleBarWidget()->isVisible()) {
            groups.append(u'[' + dock->windowTitle() + u']');
        }
    }
    groups.sort();
    return groups.join(" | ");
}

bool isArranged(const Editor& editor, const QString& expected) {
    const bool isSo = eventually([&] { return arrangementOf(editor) == expected; });
    UNSCOPED_INFO("the panels are " << arrangementOf(editor).toStdString());
    return isSo;
}

void closeWindow(Editor& editor) {
    editor.close();
    REQUIRE(eventually([&] { return !editor.isVisible(); }));
}

void floatAndFocus(Editor& editor, const QString& id) {
    dockOf(editor, id).setFloating(true);
    editor.run("panel." + id);
    REQUIRE(eventually([&] { return QApplication::activeWindow() == &dockOf(editor, id); }));
}

/// With no Enter.
void typeNameInFloatingInspector(Editor& editor, const QString& name) {
    editor.document().workspace().selection().set({Key{1}});
    floatAndFocus(editor, "inspector");
    auto* found = qobject_cast<TextField*>(QApplication::focusWidget());
    REQUIRE(found);
    QTest::keyClicks(found, name);
}

} // namespace

TEST_CASE("the panels begin in four places, also if the stored layout is damaged") {
    const Home home;
    preferences().setValue("layout/docks", GENERATE(QByteArray(), QByteArray("no layout")));
    Editor ada;

    CHECK(isArranged(ada, defaultTabs));
    CHECK(dockOf(ada, "outliner").y() < dockOf(ada, "library").y());
    CHECK(dockOf(ada, "library").panel()->isVisible());
    CHECK_FALSE(dockOf(ada, "materials").panel()->isVisible());

    ada.run("panel.materials");
    CHECK(dockOf(ada, "materials").panel()->isVisible());
    CHECK_FALSE(dockOf(ada, "library").panel()->isVisible());

    // What a screen of 1366 by 768 leaves for a window.
    ada.resize(1366, 690);
    ada.run("window.resetLayout");
    for (const char* id : {"outliner", "library"}) {
        CAPTURE(id);
        CHECK(dockOf(ada, id).panel()->isVisible());
        CHECK(dockOf(ada, id).panel()->height() >= 240);
        CHECK(dockOf(ada, id).width() >= 250);
    }
    CHECK(dockOf(ada, "inspector").width() == 310);
}

TEST_CASE(
    "panels that were moved, floated and closed stay so in the next window, until the layout is reset") {
    const Home home;
    const QString changed = "Inspector* People | [History] | [Library] | [Materials] | [Outliner]";
    {
        Editor before;
        before.addDockWidget(Qt::BottomDockWidgetArea, &dockOf(before, "history"));
        dockOf(before, "library").setFloating(true);
        dockOf(before, "notes").close();
        dockOf(before, "changes").close();
        dockOf(before, "prefabs").close();
        dockOf(before, "types").close();
        REQUIRE(isArranged(before, changed));
        closeWindow(before);
    }
    Editor ada;
    CHECK(isArranged(ada, changed));
    CHECK(dockOf(ada, "library").isFloating());
    CHECK(ada.dockWidgetArea(&dockOf(ada, "history")) == Qt::BottomDockWidgetArea);

    ada.run("panel.notes");
    CHECK(isArranged(ada, "Inspector People Notes* | [History] | [Library] | [Materials] | [Outliner]"));
    ada.run("window.resetLayout");
    CHECK(isArranged(ada, defaultTabs));
}

TEST_CASE("a panel that is newer than the stored layout becomes a tab, also if its own place is empty") {
    const Home home;
    {
        Editor before;
        dockOf(before, "materials").setObjectName("unknown");
        for (PanelDock* dock : before.findChildren<PanelDock*>()) {
            if (before.dockWidgetArea(dock) == Qt::LeftDockWidgetArea) {
                before.removeDockWidget(dock);
                before.addDockWidget(Qt::BottomDockWidgetArea, dock);
                dock->setVisible(dock->objectName() == "outliner");
            }
        }
        closeWindow(before);
    }
    Editor ada;
    CHECK(isArranged(ada, "History* Changes | Inspector* People Notes | Outliner* Materials"));
    CHECK(ada.dockWidgetArea(&dockOf(ada, "materials")) == Qt::BottomDockWidgetArea);
}

TEST_CASE("Show Panels brings back just the panels that it hid, and is not remembered") {
    const Home home;
    const QString changed =
        "History Changes* | Inspector* People | Prefabs* Materials Types | [Library] | [Outliner]";
    {
        Editor before;
        dockOf(before, "library").setFloating(true);
        dockOf(before, "notes").close();
        before.run("panel.changes");
        REQUIRE(isArranged(before, changed));

        before.run("window.panels");
        CHECK(isArranged(before, ""));
        CHECK_FALSE(before.document().workspace().actions().find("window.panels")->isChecked());
        before.run(GENERATE("window.panels", "select.find"));
        CHECK(isArranged(before, changed));

        before.run("window.panels");
        closeWindow(before);
    }
    CHECK(isArranged(Editor(), changed));
}

TEST_CASE("a floating panel can be grabbed while 80 by 24 pixels of its top are on a screen") {
    const QList<QRect> screens{{0, 0, 1920, 1080}, {1920, 200, 1280, 720}};
    const auto canGrabAt = [&](int x, int y) { return canBeGrabbed({x, y, 300, 500}, screens); };

    CHECK(canGrabAt(2500, 300));
    CHECK_FALSE(canGrabAt(2500, 100));
    CHECK(canGrabAt(-220, 0));
    CHECK_FALSE(canGrabAt(-221, 0));
    CHECK(canGrabAt(0, 1056));
    CHECK_FALSE(canGrabAt(0, 1057));
    CHECK_FALSE(canBeGrabbed({2500, 300, 300, 500}, {screens.first()}));
}

TEST_CASE("a panel that floated on a monitor that is gone comes back into view") {
    const Home home;
    std::optional<Editor> ada(std::in_place);
    floatAndFocus(*ada, "history");
    dockOf(*ada, "history").setGeometry(5000, 300, 300, 400);

    SECTION("in the next window") {
        closeWindow(*ada);
        ada.emplace();
    }
    SECTION("when the screens change") {
        emit ada->screen()->geometryChanged(ada->screen()->geometry());
    }
    CHECK(eventually([&] { return ada->screen()->geometry().contains(dockOf(*ada, "history").geometry()); }));
    CHECK(dockOf(*ada, "history").isFloating());
}

TEST_CASE("the window's shortcuts work while a floating panel has the keyboard") {
    const Home home;
    const QString file = home.write("town.diorama", {"House", "Tree"});
    Editor ada(file);
    ada.document().workspace().selection().set({Key{1}});
    floatAndFocus(ada, "outliner");
    QWindow* panel = dockOf(ada, "outliner").windowHandle();

    QTest::keyClick(panel, Qt::Key_Delete);
    CHECK(ada.shows("Tree"));
    QTest::keyClick(panel, Qt::Key_S, Qt::ControlModifier);
    CHECK(eventually([&] { return outlineOfFile(file) == "Tree"; }));
    QTest::keyClick(panel, Qt::Key_Z, Qt::ControlModifier);
    CHECK(ada.shows("House Tree"));
    QTest::keyClick(panel, Qt::Key_0, Qt::AltModifier);
    CHECK(eventually([&] { return ada.findChild<Viewport*>()->hasFocus(); }));
}

TEST_CASE("what is being typed in a floating panel is not lost") {
    const Home home;
    const QString file = home.write("town.diorama", {"House"});
    Editor ada(file);
    typeNameInFloatingInspector(ada, "Inn");

    SECTION("Save") {
        ada.save();
        CHECK(eventually([&] { return outlineOfFile(file) == "Inn"; }));
    }
    SECTION("closing the window") {
        answer([&] { ada.close(); }, "Save");
        CHECK(eventually([&] { return outlineOfFile(file) == "Inn"; }));
    }
    SECTION("closing the panel") {
        dockOf(ada, "inspector").close();
        CHECK(ada.shows("Inn"));
    }
    SECTION("docking the panel") {
        dockOf(ada, "inspector").setFloating(false);
        CHECK(ada.shows("Inn"));
    }
    SECTION("going to the main window") {
        ada.activateWindow();
        CHECK(ada.shows("Inn"));
    }
}

} // namespace diorama::test
