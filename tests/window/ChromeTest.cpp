#include "core/language/Language.h"
#include "tests/support/Eventually.h"
#include "tests/support/Scenes.h"
#include "tests/window/Editor.h"
#include "ui/commands/ToolDialogs.h"
#include "ui/commands/window/WindowCommands.h"
#include "ui/viewport/Viewport.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/window/RoomWords.h"
#include "ui/window/Toast.h"

#include <QDialog>
#include <QDockWidget>
#include <QFile>
#include <QLabel>
#include <QLayout>
#include <QLocale>
#include <QMenuBar>
#include <QPushButton>
#include <QSet>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

namespace diorama::test {
namespace {

void collectActions(const QWidget& menu, QSet<QAction*>& found) {
    for (QAction* action : menu.actions()) {
        found.insert(action);
        if (action->menu()) {
            collectActions(*action->menu(), found);
        }
    }
}

} // namespace

TEST_CASE("every action is in a menu, has the icon that it names, and shares no shortcut") {
    const Home home;
    QObject language;
    installTranslations(GENERATE(QLocale::English, QLocale::German, QLocale::Japanese), &language);
    Editor ada;
    const Actions& actions = ada.document().workspace().actions();
    QSet<QAction*> inMenus;
    collectActions(*ada.menuBar(), inMenus);

    CHECK(actions.clashes().join(u'\n') == "");
    for (const Actions::Entry& entry : actions.entries()) {
        CAPTURE(entry.spec.id);
        CHECK(inMenus.contains(entry.action));
        CHECK((entry.spec.icon.isEmpty() || QFile::exists(":/icons/" + entry.spec.icon + ".svg")));
    }
    QSet<QKeySequence> mnemonics;
    for (const QAction* title : ada.menuBar()->actions()) {
        mnemonics.insert(QKeySequence::mnemonic(title->text()));
    }
    CHECK(mnemonics.size() == ada.menuBar()->actions().size());
}

TEST_CASE("the toolbar's Undo follows the menu's, and does not change with each step") {
    const Home home;
    Editor ada;
    QAction* undo = ada.findChild<QToolBar*>("toolbar")->actions().first();
    CHECK_FALSE(undo->isEnabled());
    CHECK_FALSE(undo->icon().isNull());
    ada.add("Crate");
    REQUIRE(eventually([&] { return undo->isEnabled(); }));

    int changes = 0;
    const QObject listener;
    QObject::connect(undo, &QAction::changed, &listener, [&] { ++changes; });
    ada.add("Barrel");
    undo->trigger();
    CHECK(eventually([&] { return outline(ada.document().workspace().scene()) == "Crate"; }));
    CHECK(changes == 0);
}

TEST_CASE("German is built in, and plurals are right in both languages") {
    const Home home;
    const auto [language, menu, one, two] = GENERATE(table<QLocale::Language, QString, QString, QString>({
        {QLocale::English, "&File", "1 object", "2 objects"},
        {QLocale::German, "&Datei", "1 Objekt", "2 Objekte"},
        {QLocale::Finnish, "&File", "1 object", "2 objects"},
    }));
    QObject owner;
    installTranslations(language, &owner);
    Editor ada;

    CHECK(ada.menuBar()->actions().first()->text() == menu);
    for (const QString& count : {one, two}) {
        ada.add("Crate");
        ada.run("select.none");
        CHECK(wordsIn(ada).split(u'\n').contains(count));
    }
}

TEST_CASE("the Window menu chooses the language of later windows") {
    const Home home;
    Editor ada;
    const Actions& actions = ada.document().workspace().actions();
    CHECK(actions.find("language.system")->isChecked());

    ada.run("language.ja");
    CHECK(actions.find("language.ja")->isChecked());
    CHECK(!actions.find("language.system")->isChecked());
    CHECK(preferredLanguage().language() == QLocale::Japanese);

    ada.run("language.system");
    CHECK(preferredLanguage() == QLocale());
}

TEST_CASE("Help lists the keys as they are bound, and the libraries with their licences") {
    const Home home;
    Editor ada;
    const auto besideInHelp = [&](const QString& action, const QString& name) {
        ada.run(action);
        const std::unique_ptr<QDialog> dialog(ada.findChild<QDialog*>());
        const auto rows = dialog->findChild<QTreeWidget*>()->findItems(name, Qt::MatchRecursive);
        return rows.isEmpty() ? QString() : rows.first()->text(1);
    };

    CHECK(besideInHelp("help.shortcuts", "Undo") == "Ctrl+Z");
    ada.document().workspace().actions().setRebindings({{"edit.undo", "U"}});
    CHECK(besideInHelp("help.shortcuts", "Undo") == "U");
    CHECK(besideInHelp("help.about", "libsodium") == "ISC");
}

TEST_CASE("the layout, the theme and the settings are remembered") {
    const Home home;
    const auto outlinerOf = [](const Editor& editor) { return editor.findChild<QDockWidget*>("outliner"); };
    int width = 0;
    {
        Editor before;
        before.resizeDocks({outlinerOf(before)}, {1}, Qt::Horizontal);
        before.layout()->activate();
        width = outlinerOf(before)->width();
        before.run("tool.snap");
        before.run("theme.light");
        CHECK(presentTheme() == Theme::Light);
        before.close();
        REQUIRE(eventually([&] { return !before.isVisible(); }));
    }
    Editor ada;
    CHECK(outlinerOf(ada)->width() == width);
    CHECK(ada.document().workspace().view().settings().snapsToSteps);
    CHECK(preferredTheme() == Theme::Light);
    ada.run("window.resetLayout");
    CHECK(outlinerOf(ada)->width() > width);
    ada.run("theme.dark");
}

TEST_CASE("a notice is plain text, and its button does what it offers") {
    const Home home;
    Editor ada;
    int runs = 0;
    ada.document().workspace().notices().post({"<b>Ben</b> undid your step", "Redo", [&] { ++runs; }});
    auto* toast = ada.findChild<Toast*>();

    CHECK(toast->findChild<QLabel*>()->textFormat() == Qt::PlainText);
    CHECK(wordsIn(*toast) == "<b>Ben</b> undid your step");
    press(*toast, "Redo");
    CHECK(runs == 1);
    CHECK_FALSE(toast->isVisible());
}

TEST_CASE("the array dialog makes one step, or with Cancel none") {
    const Home home;
    Editor ada;
    ada.add("Post");

    answer(ada.action("object.array"), "Cancel");
    CHECK(ada.document().workspace().previews().scene().size() == 1);
    answer(ada.action("object.array"), "Make Array");

    CHECK(ada.shows("Post Post 2 Post 3"));
    CHECK(ada.document().workspace().model().history.size() == 2);
}

TEST_CASE("a new terrain is centred on the origin, and the next lies beside it") {
    Editor ada;
    Workspace& workspace = ada.document().workspace();
    const Viewpoint before = workspace.view().camera().viewpoint();
    answer(ada.action("add.terrain"), "Cancel");
    CHECK(workspace.previews().scene().isEmpty());
    CHECK(workspace.view().camera().viewpoint().distance == before.distance);

    answer(ada.action("add.terrain"), "Add Terrain");
    answer(ada.action("add.terrain"), "Add Terrain");
    const Scene& scene = workspace.shown();
    REQUIRE(scene.childCount(noKey) == 2);
    CHECK(scene.find(scene.childAt(noKey, 0))->transform.position == glm::vec3(0));
    CHECK(scene.find(scene.childAt(noKey, 1))->transform.position == glm::vec3(256, 0, 0));
    CHECK(std::abs(workspace.view().camera().viewpoint().target.x - 256) < 1);
}

TEST_CASE("the indicator names whom the room waits for, unless the link is down") {
    SessionStatus status{.link = Link::Connected, .isJoining = false};
    status.members = {{.person = {.name = "Ada"}, .isSelf = true},
                      {.person = {.name = "Ben"}, .isAwaited = true}};
    CHECK(linkState(status, false) == "Waiting for Ben");
    status.link = Link::Offline;
    CHECK(linkState(status, false) == "Offline");
}

TEST_CASE("no menu takes one of Blender's keys, and the menus get theirs back") {
    const Home home;
    QObject language;
    installTranslations(GENERATE(QLocale::English, QLocale::German, QLocale::Japanese), &language);
    Editor ada;
    const Actions& actions = ada.document().workspace().actions();
    ada.run("tool.blenderKeys");
    CHECK(actions.clashes().join(u'\n') == "");
    CHECK(actions.find("object.clearScale")->shortcut() == QKeySequence("Alt+S"));
    for (const QAction* title : ada.menuBar()->actions()) {
        for (const Actions::Entry& entry : actions.entries()) {
            REQUIRE_FALSE(entry.action->shortcuts().contains(QKeySequence::mnemonic(title->text())));
        }
    }
    ada.run("tool.blenderKeys");
    for (const QAction* title : ada.menuBar()->actions()) {
        CHECK_FALSE(QKeySequence::mnemonic(title->text()).isEmpty());
    }
}

TEST_CASE("the toolbar shows the snap step, and Invite also in a narrow window") {
    const Home home;
    QObject language;
    installTranslations(GENERATE(QLocale::English, QLocale::German, QLocale::Japanese), &language);
    Editor ada;
    const auto* bar = ada.findChild<QToolBar*>("toolbar");
    ada.run("tool.doubleStep");
    CHECK(bar->findChild<QToolButton*>("snapStep")->text() == "1 m");
    ada.run("tool.halveStep");
    const auto hasAll = [&] { return std::ranges::all_of(bar->actions(), &QAction::isVisible); };
    ada.run("window.panels");
    for (int width : {860, 726, 600, 1300, 1, 960}) {
        CAPTURE(width);
        ada.resize(width, 600);
        CHECK(eventually([&] {
            return bar->width() == std::max(width, ada.minimumWidth()) &&
                   bar->findChild<QPushButton*>()->isVisible() && (width < 1300 || hasAll());
        }));
    }
}

} // namespace diorama::test
