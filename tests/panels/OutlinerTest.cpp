#include "core/authoring/Reparenting.h"
#include "tests/panels/PanelDesk.h"
#include "tests/support/RandomEdits.h"
#include "ui/panels/outliner/OutlinerPanel.h"
#include "ui/workspace/CutColors.h"

#include <QApplication>
#include <QScrollBar>

namespace diorama::test {
namespace {

using Outliner = DeskWith<OutlinerPanel>;
constexpr int onArrow = 14;
constexpr int onEye = -16;
constexpr int onLock = -38;

QString topRow(const PanelDesk& desk) {
    return desk.rows().value(desk.list().rowAt(0));
}

void dropRow(PanelDesk& desk, const QString& text, QPoint target) {
    desk.drag(desk.list().viewport(), desk.onRow(text), target);
    desk.release();
}

} // namespace

TEST_CASE("the outliner opens a node by its arrow, and selects with Ctrl and Shift") {
    Outliner desk;
    CHECK(desk.rows() == QStringList{"House", "Tree", "Bench"});
    desk.clickRow(desk.onRow("House", onArrow));
    CHECK(desk.rows() == QStringList{"House", "Door", "Roof", "Tree", "Bench"});
    CHECK(desk.selected().isEmpty());

    desk.clickRow(desk.onRow("Door"));
    desk.clickRow(desk.onRow("Tree"), Qt::ShiftModifier);
    CHECK(desk.selected() == QList{door, roof, tree});
    desk.clickRow(desk.onRow("Roof"), Qt::ControlModifier);
    CHECK(desk.selected() == QList{door, tree});
    desk.clickRow(desk.onRow("Tree"));
    CHECK(desk.selected() == QList{tree});
    desk.clickRow({100, 500});
    CHECK(desk.selected().isEmpty());
}

TEST_CASE("the eye and the lock of a row are one step each, and leave the selection") {
    Outliner desk;
    desk.clickRow(desk.onRow("Tree", onEye));
    desk.clickRow(desk.onRow("Bench", onLock));
    CHECK_FALSE(desk.node(tree).get<bool>(Field::Visible));
    CHECK(desk.node(bench).get<bool>(Field::Locked));
    CHECK(desk.steps() == 2);
    CHECK(desk.selected().isEmpty());
}

TEST_CASE("the keyboard walks the outliner, and moves nodes in it") {
    Outliner desk;
    for (Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Right}) {
        desk.press(key);
    }
    CHECK(desk.selected() == QList{door});
    desk.press(Qt::Key_Down, Qt::ControlModifier);
    desk.press(Qt::Key_Down, Qt::ControlModifier);
    desk.press(Qt::Key_Space);
    CHECK(desk.selected() == QList{door, tree});

    // None of these waits for the one before.
    desk.press(Qt::Key_End);
    desk.press(Qt::Key_Up, Qt::AltModifier);
    desk.press(Qt::Key_Right, Qt::AltModifier);
    desk.press(Qt::Key_Up, Qt::AltModifier);
    CHECK(desk.rows() == QStringList{"House", "Door", "Bench", "Roof", "Tree"});
    desk.settle();
    CHECK(desk.hierarchy() == "House(Door Bench Roof) Tree");
    desk.press(Qt::Key_Left, Qt::AltModifier);
    desk.press(Qt::Key_Down, Qt::AltModifier);
    desk.settle();
    CHECK(desk.hierarchy() == "House(Door Roof) Tree Bench");
}

TEST_CASE("a row is dragged into, between and out of others") {
    Outliner desk;
    dropRow(desk, "Bench", desk.onRow("House", 130, 0.1));
    CHECK(desk.hierarchy() == "Bench House(Door Roof) Tree");
    dropRow(desk, "Bench", desk.onRow("Tree"));
    CHECK(desk.hierarchy() == "House(Door Roof) Tree(Bench)");
    desk.clickRow(desk.onRow("House", onArrow));
    dropRow(desk, "Bench", desk.onRow("Roof", 130, 0.9));
    CHECK(desk.hierarchy() == "House(Door Roof Bench) Tree");
    dropRow(desk, "Door", desk.onRow("Bench", 10, 0.9));
    CHECK(desk.hierarchy() == "House(Roof Bench) Door Tree");

    desk.select({tree, roof});
    dropRow(desk, "Tree", {100, 500});
    CHECK(desk.hierarchy() == "House(Bench) Door Roof Tree");
}

TEST_CASE("a drag in the outliner that cannot end well changes nothing") {
    Outliner desk;
    desk.clickRow(desk.onRow("House", onArrow));
    SECTION("into its own child") {
        desk.drag(desk.list().viewport(), desk.onRow("House"), desk.onRow("Roof"));
    }
    SECTION("cancelled") {
        desk.drag(desk.list().viewport(), desk.onRow("Bench"), desk.onRow("Door"));
        desk.press(Qt::Key_Escape);
    }
    SECTION("of a node that Ben deletes") {
        desk.drag(desk.list().viewport(), desk.onRow("Bench"), desk.onRow("Door"));
        desk.asBen(Delete{{bench}});
    }
    const qsizetype steps = desk.steps();
    desk.release();
    CHECK(desk.steps() == steps);
    CHECK(desk.notices.isEmpty());
}

TEST_CASE("search finds names in any case and without accents, under their parents") {
    Outliner desk;
    desk.asBen(Set{{door}, Field::Name, QString("Große Tür, Ærø")});
    desk.panel.startSearch();
    desk.type("aero");
    CHECK(desk.rows() == QStringList{"House", "Große Tür, Ærø"});
    desk.press(Qt::Key_Escape);
    desk.panel.startSearch();
    desk.type("TUR gross");
    CHECK(desk.rows() == QStringList{"House", "Große Tür, Ærø"});
    desk.asBen(Set{{bench}, Field::Name, QString("grosser Turm")});
    desk.press(Qt::Key_Return);
    CHECK(desk.selected() == QList{door, bench});
    desk.asBen(Delete{{house}});
    CHECK(desk.rows() == QStringList{"grosser Turm"});

    desk.panel.startSearch();
    desk.press(Qt::Key_Escape);
    CHECK(desk.rows() == QStringList{"Tree", "grosser Turm"});
}

TEST_CASE("Select All and Invert in a searched outliner keep to what was found") {
    Outliner desk;
    desk.panel.startSearch();
    desk.type("oo");
    REQUIRE(desk.rows() == QStringList{"House", "Door", "Roof"});
    desk.press(Qt::Key_Down);
    desk.press(Qt::Key_I, Qt::ControlModifier);
    CHECK(desk.selected() == QList{roof});

    desk.press(Qt::Key_A, Qt::ControlModifier);
    desk.press(Qt::Key_Delete);
    desk.settle();
    CHECK(desk.hierarchy() == "House Tree Bench");
}

TEST_CASE("F2 straight after Ctrl+D renames the copy") {
    Outliner desk;
    desk.clickRow(desk.onRow("Tree"));
    desk.pressAtOnce({Qt::CTRL | Qt::Key_D, Qt::Key_F2, Qt::Key_O, Qt::Key_A, Qt::Key_K, Qt::Key_Return});
    desk.settle();
    CHECK(desk.hierarchy() == "House(Door Roof) Tree oak Bench");
}

TEST_CASE("a rename stays open while Ben renames the node and moves it into a closed one") {
    Outliner desk;
    desk.doubleClickRow(desk.onRow("Tree"));
    desk.type("Old ");
    desk.asBen(Set{{tree}, Field::Name, QString("Pine")});
    desk.asBen(reparenting(desk.workspace.scene(), {tree}, house).edit);
    CHECK(QApplication::focusWidget()->geometry().contains(desk.onRow("Pine")));
    desk.type("<b>oak");
    desk.press(Qt::Key_Return);
    desk.settle();
    CHECK(desk.hierarchy() == "House(Door Roof Old <b>oak) Bench");
    CHECK(desk.list().hasFocus());
    CHECK(desk.list().model()->index(3, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;oak"));

    desk.press(Qt::Key_F2);
    desk.type("No");
    desk.press(Qt::Key_Escape);
    desk.settle();
    CHECK(desk.node(tree).name == "Old <b>oak");
}

TEST_CASE("the rest of a name runs no shortcuts once Ben has deleted its node") {
    Outliner desk;
    desk.select({tree});
    desk.panel.startRename();
    desk.type("O");
    desk.asBen(Delete{{tree}});
    desk.type("ah");
    desk.press(Qt::Key_Return);
    desk.settle();
    CHECK(desk.notices == QStringList{"“Tree” was deleted while you were renaming it."});
    CHECK(desk.selected().isEmpty());
    CHECK(desk.steps() == 1);

    desk.type("a");
    CHECK(desk.selected().contains(bench));
}

TEST_CASE("the outliner keeps its scroll while Ben edits, and follows Ada's selection") {
    Outliner desk(manyBoxes(300));
    desk.select({Key{10}, Key{20}});
    desk.list().verticalScrollBar()->setValue(desk.list().rowRect(0).height() * 149);
    REQUIRE(topRow(desk) == "Box 150");
    desk.asBen(Delete{{Key{1}, Key{2}, Key{20}, Key{290}}});
    CHECK(topRow(desk) == "Box 150");
    desk.asBen(undoing(desk.workspace.model().history));
    CHECK(topRow(desk) == "Box 150");
    desk.asBen(reparenting(desk.workspace.scene(), {Key{152}}, Key{5}).edit);
    CHECK(topRow(desk).startsWith("Box 1"));
    CHECK(desk.list().viewport()->rect().contains(desk.onRow("Box 160")));

    desk.select({Key{152}});
    CHECK(desk.list().viewport()->rect().contains(desk.onRow("Box 152")));
}

TEST_CASE("what is open and selected stays so in another Model of the scene") {
    Scene scene = street();
    scene.put(share(box(6, "Lamp", house)));
    SoloModel rejoined(scene);
    Outliner desk;
    desk.select({roof});
    desk.workspace.setModel(rejoined);
    desk.catchUp();
    CHECK(desk.rows() == QStringList{"House", "Door", "Roof", "Lamp", "Tree", "Bench"});
    CHECK(desk.selected() == QList{roof});
}

TEST_CASE("the outliner's menu acts on the selection") {
    Outliner desk;
    desk.press(Qt::Key_End);
    desk.chooseFromMenu("Delete");
    CHECK(desk.hierarchy() == "House(Door Roof) Tree");
}

TEST_CASE("a search lists what a walk of the scene finds, after any Edits") {
    RandomEdits author(7);
    Outliner desk(author.scene(30));
    desk.panel.startSearch();
    desk.type("e");
    const std::function<QStringList(Key)> expectedUnder = [&](Key parent) {
        QStringList names;
        for (Key key : desk.workspace.scene().children(parent)) {
            const QString name = displayName(desk.node(key));
            const QStringList inside = expectedUnder(key);
            if (!inside.isEmpty() ||
                name.normalized(QString::NormalizationForm_D).contains(u'e', Qt::CaseInsensitive)) {
                names << name << inside;
            }
        }
        return names;
    };
    for (int round = 0; round < 60; ++round) {
        for (int edit = 0; edit < 3; ++edit) {
            desk.model.editAsOther(author.next(desk.model.model()));
        }
        desk.catchUp();
        REQUIRE(desk.rows() == expectedUnder(noKey));
    }
}

TEST_CASE("F2 on several numbers them from the top down, after their namesakes") {
    Outliner desk;
    desk.asBen(Set{{door}, Field::Name, QString("post-col")});
    desk.asBen(Set{{bench}, Field::Name, QString("post 7-col")});
    desk.select({bench, roof, tree});
    desk.panel.startRename();
    desk.type("post-col");
    desk.press(Qt::Key_Return);
    desk.settle();
    CHECK(desk.hierarchy() == "House(post-col post 2-col) post 3-col post 4-col");
    CHECK(desk.steps() == 3);
}

TEST_CASE("a cut has the colour of its outline in the outliner, and says what it cuts") {
    Outliner desk;
    desk.select({door});
    desk.select({});
    const auto shows = [&](const QColor& color) {
        const QImage picture = desk.list().viewport()->grab().toImage();
        for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
            const QColor seen = picture.pixelColor(pixel % picture.width(), pixel / picture.width());
            if (seen.saturation() > 120 && std::abs(seen.hue() - color.hue()) < 5) {
                return true;
            }
        }
        return false;
    };
    CHECK_FALSE(shows(cutColor));
    desk.asBen(Set{{door}, Field::Cut, true});
    CHECK(shows(cutColor));
    CHECK_FALSE(shows(idleCutColor));
    CHECK(desk.list().model()->index(1, 0).data(Qt::ToolTipRole).toString().contains("Cut out of “House”"));
    desk.asBen(Set{{tree}, Field::Cut, true});
    CHECK(shows(idleCutColor));
}

} // namespace diorama::test
