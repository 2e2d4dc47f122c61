#include "core/document/Preferences.h"
#include "tests/support/Eventually.h"
#include "tests/support/Lamps.h"
#include "tests/window/Editor.h"
#include "ui/commands/prefabs/PrefabDialogs.h"
#include "ui/window/prefabs/Breadcrumb.h"
#include "ui/workspace/OpenedPrefabs.h"

#include <QLabel>
#include <QTest>
#include <QToolButton>

namespace diorama::test {
namespace {

Workspace& workspaceOf(Editor& editor) {
    return editor.document().workspace();
}

void buildStreet(Editor& editor) {
    const Scene street = lampStreet();
    editor.edit(
        Batch{{AddResources{{street.shared(lampPrefab), street.shared(lampPost), street.shared(lampHead)}},
               Add{{street.shared(westLamp), street.shared(eastLamp)}}}});
}

/// Its label may be cut short.
QString remarkIn(const Editor& editor) {
    QString remark;
    for (const QLabel* label : editor.findChild<Breadcrumb*>()->findChildren<QLabel*>()) {
        remark += label->toolTip();
    }
    return remark;
}

} // namespace

TEST_CASE("the breadcrumb says whom a change reaches, and who else edits the prefab") {
    const Home home;
    Editor ada({roomNamed("lamps")}, "Ada");
    CHECK_FALSE(ada.findChild<Breadcrumb*>()->isVisible());
    buildStreet(ada);
    Editor ben({roomNamed("lamps")}, "Ben");
    REQUIRE(ben.shows("West East"));

    workspaceOf(ada).selection().set({headOf(westLamp)});
    CHECK(remarkIn(ada).contains("“West” alone"));
    press(*ada.findChild<Breadcrumb*>(), "Edit Prefab");
    CHECK(remarkIn(ada).contains("all 2 instances"));

    openPrefabAt(workspaceOf(ben), eastLamp);
    CHECK(eventually([&] { return remarkIn(ada).contains("Also editing it: Ben"); }));

    QTest::keyClick(&ben, Qt::Key_Escape);
    CHECK(workspaceOf(ben).previews().opened().isEmpty());
    CHECK(eventually([&] { return !remarkIn(ada).contains("Ben"); }));
}

TEST_CASE("deleting a prefab that is in use asks what becomes of its instances") {
    const Home home;
    Editor ada;
    buildStreet(ada);
    const auto [button, left] =
        GENERATE(table<QString, QString>({{"Cancel", "West East"},
                                          {"Unpack Instances", "West(Post Head) East(Post Head)"},
                                          {"Delete Instances", ""}}));

    CHECK(
        answer([&] { askToDeletePrefab(workspaceOf(ada), lampPrefab, &ada); }, button).contains("It has 2"));
    CHECK(ada.shows(left));
    CHECK(workspaceOf(ada).shown().contains(lampPrefab) == (button == "Cancel"));
}

TEST_CASE("a prefab that is gone is a banner until it is restored") {
    const Home home;
    Editor ada;
    buildStreet(ada);
    ada.edit(Batch{{Delete{{westLamp, eastLamp}}, DeleteUnused{{lampPrefab}}}});
    ada.edit(Add{{share(lampAt(Key{20}, "Late", {}))}});
    REQUIRE(wordsIn(ada.banner("problem1")).contains("“Late” is empty"));

    workspaceOf(ada).selection().clear();
    press(ada.banner("problem1"), "Select");
    CHECK(eventually([&] { return workspaceOf(ada).selection().keys() == QList{Key{20}}; }));
    press(ada.banner("problem1"), "Restore");
    CHECK(eventually([&] { return !ada.hasBanner("problem1"); }));
    CHECK(outline(workspaceOf(ada).shown()) == "Late(Post Head)");
}

} // namespace diorama::test
