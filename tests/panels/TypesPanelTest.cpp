// Making and changing types: in their panel, in the inspector and in the menus.
#include "ui/panels/types/TypesPanel.h"
#include "core/authoring/types/Types.h"
#include "tests/panels/Cellar.h"
#include "ui/commands/types/TypeActions.h"
#include "ui/panels/changes/ChangesPanel.h"
#include "ui/panels/inspector/InspectorPanel.h"
#include "ui/workspace/TargetPicking.h"
#include "ui/workspace/past/Comparison.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QTimer>

namespace diorama::test {
namespace {

struct FieldsDesk : DeskWith<InspectorPanel> {
    FieldsDesk() : DeskWith(cellar()) {
        QObject::connect(&workspace.notices(), &Notices::posted,
                         [this](const QuietNotice& each) { offer = each; });
        select({enemyType});
    }

    QByteArray stored(const QString& id) const { return storedIn(node(enemyType), id, Field::Fields); }

    QString fieldNames() const {
        QStringList names;
        std::ranges::transform(fieldsOfType(node(enemyType)), std::back_inserter(names), &TypeField::name);
        return names.join(' ');
    }

    QuietNotice offer;
};

} // namespace

TEST_CASE("types: the panel makes, renames, duplicates, places and deletes them") {
    DeskWith<TypesPanel> desk(cellar());
    CHECK(desk.rows() == QStringList{"Chest", "Enemy"});
    desk.clickRow(desk.onRow("Enemy"));

    desk.press(Qt::Key_F2);
    desk.type("Foe");
    desk.press(Qt::Key_Return);
    desk.press(Qt::Key_D, Qt::ControlModifier);
    desk.settle();
    CHECK(desk.rows() == QStringList{"Chest", "Foe", "Foe 2"});
    CHECK(desk.node(desk.selected().first()).value(Field::Fields) ==
          desk.node(enemyType).value(Field::Fields));

    desk.doubleClickRow(desk.onRow("Foe"));
    CHECK(desk.node(desk.selected().first()).kind == Kind::Marker);
    CHECK(desk.node(desk.selected().first()).get<Key>(Field::Type) == enemyType);

    QString question;
    desk.workspace.notices().setConfirm([&](const QString& asked, const QString&) {
        question = asked;
        return true;
    });
    desk.press(Qt::Key_Down);
    desk.press(Qt::Key_Up);
    desk.chooseFromMenu("Delete");
    CHECK(question.startsWith("3 object"));
    CHECK_FALSE(desk.node(orc).has(Field::Type));
    CHECK(storedIn(desk.node(orc), "health") == "30");

    QTimer::singleShot(0, [] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>()->setText("Door");
        dialog->accept();
    });
    qobject_cast<QAbstractButton*>(desk.find("New Type…"))->click();
    desk.settle();
    CHECK(desk.rows() == QStringList{"Chest", "Door", "Foe 2"});
}

TEST_CASE("types: the panel gives one to what was selected, and selects its users") {
    DeskWith<TypesPanel> desk(cellar());
    desk.select({tree});
    desk.clickRow(desk.onRow("Enemy"));
    desk.chooseFromMenu("Assign to Selection");
    desk.chooseFromMenu("Select Objects That Use It");
    CHECK(desk.selected() == QList{tree, orc, troll});
}

TEST_CASE("types: a field is added, set up, renamed, moved and removed") {
    FieldsDesk desk;
    desk.enter("Add a field", "speed");
    chooseIn(desk, "Kind of speed", "Number");
    desk.enter("Least", "0.5");
    desk.enter("Default", "2.5");
    desk.enter("Help", "In metres");
    desk.enter("Name of speed", "pace");
    CHECK(desk.stored("speed") ==
          R"({"name":"pace","type":"number","default":2.5,"min":0.5,"help":"In metres"})");

    const qsizetype steps = desk.steps();
    for (const auto& [name, typed] :
         {std::pair("Most", "1"), std::pair("Name of pace", "mood"), std::pair("Name of pace", "diorama"),
          std::pair("Add a field", "health")}) {
        desk.enter(name, typed);
        CHECK(desk.says("Nothing was changed"));
        desk.press(Qt::Key_Escape);
        CHECK_FALSE(desk.says("Nothing was changed"));
    }
    CHECK(desk.steps() == steps);

    desk.click(desk.find("List"), {8, 10});
    desk.settle();
    CHECK(desk.field("Default 1").text() == "2.5");
    clickOn(desk, "Move Up");
    CHECK(desk.fieldNames() == "health mood pace guards");
    clickOn(desk, "Remove Field");
    CHECK(desk.fieldNames() == "health mood guards");
}

TEST_CASE("types: a choice is stored under its first name, and keeps that when it is renamed") {
    FieldsDesk desk;
    desk.enter("Add a field", "rank");
    chooseIn(desk, "Kind of rank", "Choice");
    desk.type("grunt");
    desk.press(Qt::Key_Return);
    desk.type("boss");
    desk.press(Qt::Key_Return);
    desk.settle();
    chooseIn(desk, "Default", "boss");
    desk.enter("Choice grunt", "minion");
    clickOn(desk, "Remove boss");
    CHECK(desk.stored("rank") == R"({"type":"choice","choices":[{"id":"grunt","name":"minion"}]})");
}

TEST_CASE("types: values that a change leaves behind are announced, and can be converted") {
    FieldsDesk desk;
    clickOn(desk, "Settings of health");
    desk.enter("Least", "50");
    CHECK(desk.offer.text.contains("no longer fits"));
    CHECK(storedIn(desk.node(orc), "hp") == "30");
    REQUIRE(desk.offer.actionText == "Convert");
    desk.offer.action();
    desk.settle();
    CHECK(storedIn(desk.node(orc), "hp") == "50");
    CHECK(storedIn(desk.node(troll), "hp").isEmpty());

    clickOn(desk, "Remove Field");
    CHECK(desk.offer.text.contains("ordinary property"));
    desk.offer.action();
    CHECK(desk.selected() == QList{orc});
}

TEST_CASE("types: two people who edit one keep both changes") {
    FieldsDesk desk;
    clickOn(desk, "Settings of health");
    desk.click(&desk.field("Default"));
    desk.type("80");
    TypeField health = fieldsOfType(desk.node(enemyType)).first();
    health.name = "life";
    desk.asBen(changingField(desk.node(enemyType), health).value());
    // This one overtakes Ada's, which is still on its way.
    QObject::connect(&desk.model, &SharedModel::submitted, [&] {
        desk.model.editAsOther(addingField(desk.node(enemyType), {.name = "title"}).value());
    });
    desk.press(Qt::Key_Return);
    desk.settle();
    CHECK(desk.fieldNames() == "life mood guards title");
    CHECK(fieldsOfType(desk.node(enemyType)).first().givenDefault == "80");
}

TEST_CASE("types: one gets an icon, and an object as its model") {
    FieldsDesk desk;
    clickOn(desk, "Skull");
    CHECK(desk.node(enemyType).get<QString>(Field::Icon) == "skull");
    clickOn(desk, "Pick an Object as the Model");
    TargetPicking::of(desk.workspace).pick(house);
    desk.settle();
    const Node& model = desk.node(desk.node(enemyType).get<Key>(Field::Model));
    CHECK(model.kind == Kind::Prefab);
    CHECK(model.name == "House");
    CHECK(desk.selected() == QList{enemyType});
}

TEST_CASE("types: the Add menu lists them as they are when it opens") {
    PanelDesk desk(cellar());
    QMenu menu;
    listTypesInAddMenu(menu, desk.workspace);
    emit menu.aboutToShow();
    desk.asBen(Set{{chestType}, Field::Name, QString("Odds & Ends")});
    emit menu.aboutToShow();
    QStringList texts;
    std::ranges::transform(menu.actions(), std::back_inserter(texts), &QAction::text);
    REQUIRE(texts == QStringList{"Enemy", "Odds && Ends", "Volume of a Type"});
    menu.actions().first()->trigger();
    desk.settle();
    CHECK(desk.node(desk.selected().first()).get<Key>(Field::Type) == enemyType);

    desk.select({tree, bench});
    actionsOfTypes(desk.workspace)->find("type.assign.21")->trigger();
    desk.settle();
    CHECK(desk.node(bench).get<Key>(Field::Type) == chestType);
}

TEST_CASE("types: the Changes panel says what changed by its present name") {
    DeskWith<ChangesPanel> desk(cellar());
    desk.workspace.comparison().setSaved(cellar());
    TypeField health = fieldsOfType(desk.node(enemyType)).first();
    health.name = "life";
    health.maximum = 200;
    desk.asBen(changingField(desk.node(enemyType), health).value());
    desk.asBen(addingField(desk.node(enemyType), {.name = "title"}).value());
    desk.asBen(
        Set{{orc}, Field::Properties, parsedMap(R"({"guards": {"node": 4}, "mood": "mad", "team": "red"})")});
    CHECK(desk.rows().join('\n') == R"(Orc
life: 30 → 100 (default)
guards: Door → Tree
mood: calm (default) → angry
Enemy
field "life": called "health", at least 0 → called "life", from 0 to 200
field "title": not there → Text)");
}

} // namespace diorama::test
