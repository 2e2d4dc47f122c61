#include "core/authoring/Reparenting.h"
#include "tests/panels/PanelDesk.h"
#include "tests/support/RandomEdits.h"
#include "ui/panels/changes/ChangesPanel.h"
#include "ui/workspace/past/Comparison.h"

#include <QLocale>
#include <QToolButton>

namespace diorama::test {
namespace {

struct SinceSave : DeskWith<ChangesPanel> {
    explicit SinceSave(const Scene& scene = street()) : DeskWith(scene) { save(scene); }

    void save(const Scene& scene) {
        workspace.comparison().setSaved(scene);
        catchUp();
    }
};

} // namespace

TEST_CASE("changes are listed by node and field, until they are saved") {
    SinceSave desk;
    CHECK(desk.rows().isEmpty());
    desk.asBen(Delete{{house}});
    desk.asAda(Place{{{tree, glm::vec3(0, 0, 2)}}});
    desk.asBen(reparenting(desk.workspace.scene(), {bench}, tree).edit);
    desk.asBen(Add{{share(box(8, "Crate")), share(box(9, "Lid", Key{8}))}});
    desk.asBen(Set{{environmentKey}, Field::Exposure, 1.0F});
    CHECK(desk.rows() == QStringList{"House: deleted", "Tree", "Position: Z 0 → 2", "Bench",
                                     "Parent: top level → Tree", "Position: Z 0 → -2", "Crate: added",
                                     "Environment", "Exposure: 0 → 1"});
    CHECK(desk.says("2 added · 3 changed · 3 deleted"));

    desk.clickRow(desk.onRow("Parent: top level → Tree"));
    CHECK(desk.selected() == QList{bench});
    desk.press(Qt::Key_Down);
    desk.press(Qt::Key_Down);
    CHECK(desk.selected() == QList{Key{8}});
    desk.save(desk.workspace.scene());
    CHECK(desk.rows().isEmpty());
}

TEST_CASE("the changes since any step are listed with their authors, and can be put back") {
    SinceSave desk;
    const auto title = [&] { return qobject_cast<QToolButton*>(desk.find("Compare With"))->text(); };
    CHECK(title() == "Since the last save");
    desk.asAda(Delete{{bench}});
    const StepId noon = desk.workspace.model().history.current();
    desk.asAda(Checkpoint{noon, "Noon"});
    desk.asAda(Set{{tree}, Field::Metallic, 1.0F});
    desk.asBen(Set{{tree}, Field::Name, QString("Oak")});
    desk.asBen(Delete{{door}});

    desk.workspace.comparison().compareWith(noon);
    desk.catchUp();
    const auto& rows = *qobject_cast<RowModel*>(desk.list().model());
    CHECK(title() == "Since “Noon”");
    CHECK(desk.rows() == QStringList{"Door: deleted", "Oak", "Name: Tree → Oak", "Metallic: 0 → 1"});
    CHECK(rows.toolTipAt(0) == "Door: deleted\nBy Ben");
    CHECK(rows.toolTipAt(1) == "Oak\nBy " + QLocale().createSeparatedList({"Ben", "Ada"}));

    desk.save(desk.workspace.scene());
    desk.clickRow(desk.onRow("Door: deleted"));
    desk.chooseFromMenu("Put Back as It Was");
    CHECK(desk.hierarchy() == "House(Door Roof) Oak");
}

TEST_CASE("each change can be put back as it was saved") {
    SinceSave desk;
    desk.asBen(Delete{{house}});
    desk.asBen(Set{{tree}, Field::Metallic, 1.0F});
    desk.asBen(Set{{tree}, Field::Name, QString("Oak")});
    desk.asBen(Add{{share(box(8, "Crate")), share(box(9, "Lid", Key{8}))}});
    desk.asBen(Set{{environmentKey}, Field::Exposure, 1.0F});
    desk.clickRow(desk.onRow("Metallic: 0 → 1"));
    desk.chooseFromMenu("Put Back as Saved");
    CHECK(desk.node(tree).others.isEmpty());
    CHECK(desk.node(tree).name == "Oak");
    for (int node = 0; node < 4; ++node) {
        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_Delete);
        desk.settle();
    }
    CHECK(desk.rows().isEmpty());
    CHECK(desk.hierarchy() == "House(Door Roof) Tree Bench");
}

TEST_CASE("properties are listed, and put back, one by one") {
    SinceSave desk;
    desk.asBen(Set{{tree}, Field::Properties, Properties::fromJson(R"({"age": 1, "kind": "oak"})").value()});
    desk.save(desk.workspace.scene());
    desk.asBen(Set{{tree}, Field::Properties, Properties::fromJson(R"({"age": 2, "owner": "Ben"})").value()});
    QStringList rows = desk.rows();
    rows.sort();
    CHECK(rows == QStringList{"Tree", "age: 1 → 2", R"(kind: "oak" → not set)", R"(owner: not set → "Ben")"});

    desk.clickRow(desk.onRow("age: 1 → 2"));
    desk.chooseFromMenu("Put Back as Saved");
    CHECK(desk.node(tree).get<Properties>(Field::Properties).toJson().replace(" ", "") ==
          R"({"age":1,"owner":"Ben"})");
}

TEST_CASE("following patches lists the same changes as comparing afresh") {
    RandomEdits author(11);
    const Scene saved = author.scene(20);
    SinceSave desk(saved);
    for (int round = 0; round < 30; ++round) {
        for (int edit = 0; edit < 5; ++edit) {
            desk.model.editAsOther(author.next(desk.model.model()));
            desk.catchUp();
        }
        const QStringList followed = desk.rows();
        desk.save(saved);
        REQUIRE(followed == desk.rows());
    }
}

TEST_CASE("a colour that overrides a model's own is listed and drawn") {
    SinceSave desk(sceneOf({Node{.key = tree, .kind = Kind::Mesh, .name = "Oak"}}));
    desk.asBen(Set{{tree}, Field::Color, Color::fromRgb(0xff0000)});
    CHECK(desk.rows() == QStringList{"Oak", "Colour: the model's own → #ff0000"});
    CHECK_FALSE(desk.list().grab().isNull());
}

} // namespace diorama::test
