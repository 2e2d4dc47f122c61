// The inspector and the outliner, with objects that have a type.
#include "core/authoring/prefabs/Prefabs.h"
#include "tests/panels/Cellar.h"
#include "ui/panels/inspector/InspectorPanel.h"
#include "ui/panels/outliner/OutlinerPanel.h"
#include "ui/tools/ToolController.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/TargetPicking.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QKeyEvent>

namespace diorama::test {
namespace {

struct ValuesDesk : DeskWith<InspectorPanel> {
    explicit ValuesDesk(const QList<Key>& keys = {orc}) : DeskWith(cellar()) {
        window.resize(340, 1000);
        select(keys);
    }

    QString buttonText(const QString& name) const {
        return qobject_cast<QAbstractButton*>(find(name))->text();
    }
    TargetPicking& picking() { return TargetPicking::of(workspace); }
};

} // namespace

TEST_CASE("typed values: each shows its own or the default, is checked, and can be reset") {
    ValuesDesk desk({troll});
    CHECK(desk.field("health").text() == "100");
    CHECK(comboOf(desk, "mood").currentText() == "angry");
    CHECK(desk.says("Dies at <b>0</b>"));
    CHECK_FALSE(desk.find("Reset health"));

    for (const char* bad : {"-1", "2.5"}) {
        desk.enter("health", bad);
        CHECK(desk.says("needs a whole number of at least 0"));
    }
    CHECK(desk.steps() == 0);

    desk.enter("health", "123456789");
    CHECK(storedIn(desk.node(troll), "hp") == "123456789");
    CHECK(desk.field("health").text() == "123456789");
    CHECK_FALSE(desk.says("needs a whole number"));
    clickOn(desk, "Reset health");
    chooseIn(desk, "mood", "calm");
    CHECK(desk.node(troll).get<Properties>(Field::Properties) == parsedMap(R"({"mood": "calm"})"));
}

TEST_CASE("typed values: objects of several types share the fields that they have in common") {
    ValuesDesk desk({orc, troll, chest});
    CHECK(desk.field("health").placeholderText() == "Mixed");
    CHECK_FALSE(desk.find("mood"));
    desk.enter("health", "+=1");
    CHECK(storedIn(desk.node(orc), "hp") == "31");
    CHECK(storedIn(desk.node(troll), "hp") == "101");
    CHECK(storedIn(desk.node(chest), "health") == "6");
    CHECK(desk.steps() == 1);

    desk.select({orc, tree});
    CHECK_FALSE(desk.find("health"));
    chooseIn(desk, "Type", "Chest");
    CHECK(storedIn(desk.node(orc), "health") == "31");
    CHECK(desk.node(tree).get<Key>(Field::Type) == chestType);
}

TEST_CASE("typed values: switches, colours and lists") {
    ValuesDesk desk({chest});
    desk.click(desk.find("open"), {8, 10});
    desk.enter("glow", "tomato");
    clickOn(desk, "Add to loot");
    desk.enter("loot 1", "12");
    clickOn(desk, "Add to loot");
    desk.enter("loot 2", "sword");
    clickOn(desk, "Move loot 2 Up");
    CHECK(storedIn(desk.node(chest), "open") == "true");
    CHECK(storedIn(desk.node(chest), "glow") == R"("#ff6347")");
    CHECK(storedIn(desk.node(chest), "loot") == R"(["sword","12"])");
    clickOn(desk, "Remove loot 1");
    CHECK(storedIn(desk.node(chest), "loot") == R"(["12"])");

    clickOn(desk, "Add to keys");
    desk.picking().pick(bench);
    desk.settle();
    CHECK(desk.buttonText("keys 1") == "Bench");
}

TEST_CASE("typed values: a misfit is shown, and stays until it is converted") {
    ValuesDesk desk;
    desk.asBen(Set{{orc}, Field::Properties, parsedMap(R"({"hp": "7.2"})"), "hp"});
    CHECK(desk.says("“7.2” does not fit."));
    desk.click(&desk.field("health"));
    desk.press(Qt::Key_Tab);
    desk.select({tree});
    desk.settle();
    CHECK(storedIn(desk.node(orc), "hp") == R"("7.2")");
    desk.select({orc});
    clickOn(desk, "Convert health");
    CHECK(storedIn(desk.node(orc), "hp") == "7");
    CHECK_FALSE(desk.says("does not fit"));
}

TEST_CASE("typed values: loose properties neither show nor overwrite them") {
    ValuesDesk desk;
    CHECK(desk.field("Value of team").text() == "red");
    CHECK_FALSE(desk.find("Value of hp"));
    desk.enter(GENERATE("Add a property", "Name of team"), GENERATE("hp", "health"));
    CHECK(desk.says("belongs to the field “health” of Enemy"));
    CHECK(desk.steps() == 0);
}

TEST_CASE("typed values: one of a prefab's part has an override mark of its own") {
    ValuesDesk desk;
    const auto made = makingPrefab(desk.workspace.evaluated(), {orc, troll}, {}, meshesOf(desk.workspace),
                                   desk.workspace.shared().freshKeys());
    desk.asAda(made->edit);
    const Key part = partKey(made->instance, {{orc}});
    desk.select({part});
    desk.enter("health", "9");
    chooseIn(desk, "mood", "angry");
    CHECK_FALSE(desk.find("Override of guards"));
    CHECK_FALSE(desk.find("Override of Properties"));
    clickOn(desk, "Override of health");
    desk.chooseFromOpenMenu("Revert");
    CHECK(storedIn(desk.drawn(part), "hp") == "30");
    CHECK(storedIn(desk.drawn(part), "mood") == R"("mad")");
}

TEST_CASE("typed values: the Collision row says what is inherited") {
    ValuesDesk desk({door});
    CHECK(comboOf(desk, "Collision").currentText() == "Inherited: None");
    desk.asBen(Set{{house}, Field::Collision, QString("convex")});
    CHECK(comboOf(desk, "Collision").currentText() == "Inherited: Convex");
}

TEST_CASE("typed values: a reference is followed both ways, shown as broken, and cleared") {
    ValuesDesk desk;
    clickOn(desk, "guards");
    CHECK(desk.selected() == QList{door});
    clickOn(desk, "Orc · guards");
    CHECK(desk.selected() == QList{orc});
    desk.asBen(Delete{{door}});
    CHECK(desk.buttonText("guards") == "Deleted");
    clickOn(desk, "Clear guards");
    CHECK(storedIn(desk.node(orc), "guards").isEmpty());
}

TEST_CASE("typed values: a target is picked in the outliner or the viewport, and the selection stays") {
    ValuesDesk desk;
    ToolController tools(desk.workspace);
    auto* outliner = new OutlinerPanel(desk.workspace);
    outliner->setFixedHeight(260);
    desk.window.layout()->addWidget(outliner);
    desk.catchUp();
    auto* list = outliner->findChild<RowList*>();

    clickOn(desk, "Pick guards");
    CHECK(desk.workspace.notices().hint().contains("Click an object for “guards”"));
    desk.click(list->viewport(), list->rowRect(1).center());
    desk.settle();
    CHECK(desk.buttonText("guards") == "Tree");
    CHECK_FALSE(desk.workspace.notices().hint().contains("guards"));

    clickOn(desk, "Pick guards");
    QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, {});
    tools.handle(escape);
    CHECK_FALSE(desk.picking().isOn());

    desk.asBen(Place{{{roof, glm::vec3(40, 0, 40)}}});
    desk.workspace.view().camera().setSize({800, 600});
    desk.workspace.view().camera().frame(extentOf(desk.workspace, {roof}));
    clickOn(desk, "Pick guards");
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        QMouseEvent click(type, QPointF(400, 300), QPointF(400, 300), Qt::LeftButton,
                          type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, {});
        tools.handle(click);
    }
    desk.settle();
    CHECK(desk.buttonText("guards") == "Roof");
    CHECK(desk.selected() == QList{orc});
}

TEST_CASE("typed values: the outliner finds objects by type and by value") {
    DeskWith<OutlinerPanel> desk(cellar());
    const auto found = [&](const QString& typed) {
        desk.field("Search").setText(typed);
        desk.catchUp();
        return desk.rows().join(' ');
    };
    CHECK(found("enemy") == "Orc Troll");
    CHECK(found("type:") == "Orc Troll Gold");
    CHECK(found("type:Chest") == "Gold");
    CHECK(found("health < 50") == "Orc Gold");
    CHECK(found("enemy health<=30") == "Orc");
    CHECK(found("health=100") == "Troll");
    CHECK(found("mood:ang") == "Troll");
    CHECK(found("mood!=angry") == "Orc");
    CHECK(found("guards:door team=red") == "Orc");
    CHECK(found("open=false") == "Gold");
    CHECK(found("hp=30").isEmpty());

    CHECK(found("health>50") == "Troll");
    desk.asBen(Set{{orc}, Field::Properties, Properties(), "hp"});
    CHECK(desk.rows().join(' ') == "Orc Troll");
    desk.asBen(
        Set{{enemyType}, Field::Fields, parsedMap(R"({"hp": {"name": "health", "type": "integer"}})"), "hp"});
    CHECK(desk.rows().isEmpty());

    desk.asBen(Set{{tree}, Field::Name, QString("rig:Hips")});
    CHECK(found("rig:hips") == "rig:Hips");
}

} // namespace diorama::test
