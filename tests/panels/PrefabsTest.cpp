#include "core/evaluate/WorldTransform.h"
#include "tests/panels/PanelDesk.h"
#include "tests/support/Eventually.h"
#include "tests/support/Lamps.h"
#include "ui/commands/prefabs/PrefabActions.h"
#include "ui/panels/inspector/InspectorPanel.h"
#include "ui/panels/outliner/OutlinerPanel.h"
#include "ui/panels/prefabs/PrefabPictures.h"
#include "ui/panels/prefabs/PrefabsPanel.h"
#include "ui/tools/ToolController.h"
#include "ui/workspace/OpenedPrefabs.h"

#include <QBoxLayout>

namespace diorama::test {
namespace {

constexpr Color red{255, 0, 0};

struct PrefabsDesk : PanelDesk {
    PrefabsDesk() : PanelDesk(lampStreet()) {
        addPrefabActions(workspace, &window);
        auto* both = new QWidget;
        auto* column = new QVBoxLayout(both);
        column->addWidget(new PrefabsPanel(workspace, tools, *view), 1);
        column->addWidget(view, 1);
        show(both);
        workspace.view().camera().setSize(view->size());
    }

    qsizetype lamps() const { return instanceCount(workspace, lampPrefab); }

    ToolController tools{workspace};
    QWidget* view = new QWidget;
};

} // namespace

TEST_CASE("the Prefabs panel places by a double click or a drag, and stamps on a click") {
    PrefabsDesk desk;
    REQUIRE(desk.rows() == QStringList{"Lamp"});
    desk.clickRow(desk.onRow("Lamp"));
    CHECK(desk.workspace.notices().hint().contains("place Lamp"));

    desk.doubleClickRow(desk.onRow("Lamp"));
    CHECK(desk.lamps() == 3);
    CHECK_FALSE(desk.workspace.notices().hint().contains("place Lamp"));

    QWidget* rows = desk.list().viewport();
    const qsizetype drawn = desk.workspace.previews().scene().size();
    desk.drag(rows, desk.onRow("Lamp"),
              rows->mapFromGlobal(desk.view->mapToGlobal(desk.view->rect().center())));
    CHECK(desk.workspace.previews().scene().size() == drawn + 3);
    const bool isCancelled = GENERATE(false, true);
    if (isCancelled) {
        desk.press(Qt::Key_Escape);
    }
    desk.release();
    CHECK(desk.lamps() == (isCancelled ? 3 : 4));
    CHECK_FALSE(desk.workspace.previews().isShowing());
}

TEST_CASE("a prefab is not stamped into itself") {
    PrefabsDesk desk;
    openPrefabAt(desk.workspace, westLamp);
    desk.clickRow(desk.onRow("Lamp"));

    CHECK(desk.notices.join(u' ').contains("inside itself"));
    CHECK_FALSE(desk.workspace.notices().hint().contains("place Lamp"));
}

TEST_CASE("the Prefabs panel renames, selects instances, and removes only what is unused") {
    PrefabsDesk desk;
    desk.asBen(AddResources{{share({Key{200}, Kind::Prefab, "Bench"})}});
    REQUIRE(desk.rows() == QStringList{"Bench", "Lamp"});
    desk.list().setFocus();
    desk.press(Qt::Key_End);
    desk.press(Qt::Key_F2);
    desk.type("Arc lamp");
    desk.press(Qt::Key_Return);
    CHECK(desk.rows() == QStringList{"Arc lamp", "Bench"});

    desk.chooseFromMenu("Select Instances");
    CHECK(desk.selected() == QList{westLamp, eastLamp});
    desk.chooseFromMenu("Remove Unused Prefabs");
    CHECK(desk.rows() == QStringList{"Arc lamp"});
}

TEST_CASE("a prefab's picture follows its colours") {
    PanelDesk desk(lampStreet());
    PrefabPictures pictures(desk.workspace);
    const auto headColor = [&] {
        const QImage picture = pictures.pictureOf(lampPrefab);
        return picture.isNull() ? QColor(0, 0, 0)
                                : picture.pixelColor(picture.width() / 2, picture.height() / 4);
    };
    REQUIRE(eventually([&] { return headColor().green() > 50; }));

    desk.asBen(Set{{lampHead}, Field::Color, red});
    CHECK(eventually([&] { return headColor().red() > 100 && headColor().green() == 0; }));
    CHECK(pictures.pictureOf(lampPrefab).pixelColor(0, 0).alpha() == 0);
}

TEST_CASE("the inspector marks an overridden row, and reverts or applies it") {
    DeskWith<InspectorPanel> desk(lampStreet());
    desk.select({headOf(westLamp)});
    CHECK(desk.says("A change here is to “West” alone"));
    CHECK_FALSE(desk.find("Override of Position"));

    desk.enter("Position Y", "2");
    desk.enter("Roughness", "0.1");
    REQUIRE(desk.find("Override of Position"));
    CHECK_FALSE(desk.find("Override of Rotation"));
    const bool applies = GENERATE(false, true);
    desk.click(desk.find("Override of Position"));
    desk.chooseFromOpenMenu(applies ? "Apply to Prefab" : "Revert");

    for (Key lamp : {westLamp, eastLamp}) {
        CHECK(desk.drawn(headOf(lamp)).transform.position.y == (applies ? 2 : 1.5));
    }
    CHECK_FALSE(desk.find("Override of Position"));
    CHECK(desk.find("Override of Roughness"));
}

TEST_CASE("the inspector lists all in which an instance differs, also where the part is gone") {
    DeskWith<InspectorPanel> desk(lampStreet());
    desk.asAda(Set{{headOf(westLamp)}, Field::Roughness, 0.1F});
    desk.asAda(Delete{{partKey(westLamp, {{lampPost}})}});
    desk.asAda(Add{{share(box(150, "Sign", westLamp))}});
    desk.select({westLamp});
    CHECK(desk.rows() == QStringList{"Head: Roughness", "Post: removed", "Sign: added"});

    desk.asBen(Delete{{lampHead}});
    CHECK(desk.rows().contains("A part that is gone: Roughness"));
    desk.clickRow(desk.onRow("Sign: added", -15));
    CHECK(outline(desk.workspace.shown(), eastLamp) == "Post Sign");
    desk.clickRow(desk.onRow("Post: removed", -38));
    CHECK(outline(desk.workspace.shown(), westLamp) == "Post Sign");
    CHECK(desk.rows() == QStringList{"A part that is gone: Roughness"});
}

TEST_CASE("the inspector shows a prefab's name, and not where it was made") {
    DeskWith<InspectorPanel> desk(lampStreet());
    desk.select({lampPrefab});

    CHECK(desk.field("Name").text() == "Lamp");
    CHECK_FALSE(desk.find("Position X"));
    CHECK(desk.says("This prefab has 2"));
}

TEST_CASE("the outliner holds only an opened prefab, and nothing is moved out of it") {
    DeskWith<OutlinerPanel> desk(lampStreet());
    openPrefabAt(desk.workspace, westLamp);
    desk.settle();
    REQUIRE(desk.rows() == QStringList{"Post", "Head"});

    desk.clickRow(desk.onRow("Post"));
    desk.press(Qt::Key_Left, Qt::AltModifier);
    CHECK(desk.steps() == 0);
    desk.drag(desk.list().viewport(), desk.onRow("Post"), desk.onRow("Head", 20, 3));
    desk.release();
    CHECK(outline(desk.workspace.shown(), eastLamp) == "Head Post");
    desk.drag(desk.list().viewport(), desk.onRow("Post"), desk.onRow("Head"));
    desk.release();
    CHECK(outline(desk.workspace.shown(), eastLamp) == "Head(Post)");

    desk.click(desk.panel.findChild<QWidget*>("openedPrefab"));
    CHECK(desk.rows().contains("Kiosk"));
}

} // namespace diorama::test
