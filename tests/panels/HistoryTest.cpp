#include "tests/panels/PanelDesk.h"
#include "tests/support/Lamps.h"
#include "tests/support/Returning.h"
#include "ui/panels/history/HistoryList.h"
#include "ui/panels/history/HistoryPanel.h"
#include "ui/panels/history/StepModel.h"

#include "ui/workspace/past/PastView.h"

#include <QApplication>
#include <QDateTime>
#include <QScrollBar>

namespace diorama::test {
namespace {

/// Ada has hidden the tree, and then Ben has deleted the bench.
struct Steps : DeskWith<HistoryPanel> {
    Steps() {
        asAda(Set{{tree}, Field::Visible, false});
        asBen(Delete{{bench}});
        workspace.notices().setConfirm([this](const QString& question, const QString&) {
            questions.append(question);
            return answer;
        });
    }

    const StepModel& stepModel() const { return *qobject_cast<StepModel*>(list().model()); }
    void takeRoomTo(const QString& step) {
        list().showRow(int(rows().indexOf(step)));
        list().setFocus();
        chooseFromMenu("Take the Whole Room to This Step");
    }
    bool isTreeVisible() const { return node(tree).get<bool>(Field::Visible); }

    QStringList questions;
    bool answer = true;
};

} // namespace

TEST_CASE("a click in the history looks at a step in this window alone, and Escape returns") {
    Steps desk;
    desk.clickRow(desk.onRow("Start"));
    CHECK(desk.workspace.shown().digest() == street().digest());
    desk.press(Qt::Key_Up);
    CHECK(outline(desk.workspace.shown()) == "House(Door Roof) Tree Bench");
    CHECK_FALSE(desk.drawn(tree).get<bool>(Field::Visible));
    CHECK(desk.model.lastEditNumber() == 1);
    CHECK(desk.questions.isEmpty());

    SECTION("Escape") {
        desk.press(Qt::Key_Escape);
    }
    SECTION("a click on the present step") {
        desk.clickRow(desk.onRow("Delete Bench"));
    }
    CHECK(outline(desk.workspace.shown()) == "House(Door Roof) Tree");
    CHECK_FALSE(desk.workspace.pastView().isShowing());
}

TEST_CASE("steps stand under their days in the history's order, whatever the clocks say") {
    Steps desk;
    const auto noonOn = [](QDate day) { return WallTime{QDateTime(day, QTime(12, 0)).toSecsSinceEpoch()}; };
    desk.model.clock = noonOn({2021, 3, 1});
    desk.model.othersClock = noonOn({1999, 12, 31});
    desk.asAda(Delete{{door}});
    desk.asAda(Delete{{roof}});
    desk.asBen(Delete{{house}});
    desk.asAda(Delete{{tree}});
    CHECK(desk.rows() == QStringList{"Mon 1 Mar 2021", "Delete Tree", "Fri 31 Dec 1999", "Delete House",
                                     "Mon 1 Mar 2021", "Delete Roof", "Delete Door", "No date",
                                     "Delete Bench", "Hide Tree", "Start"});
    CHECK(desk.stepModel().toolTipAt(3).contains("Fri 31 Dec 1999, 12:00"));

    desk.list().showRow(3);
    desk.press(Qt::Key_Down);
    CHECK(desk.list().cursorRow() == 5);
    desk.press(Qt::Key_Up);
    CHECK(desk.list().cursorRow() == 3);
    desk.press(Qt::Key_Home);
    CHECK(desk.list().cursorRow() == 1);
}

TEST_CASE("the history is filtered by person, and by an object with what lies or lay under it") {
    Steps desk;
    auto& list = static_cast<HistoryList&>(desk.list());
    desk.asBen(Add{{share(box(8, "Knob", door))}});
    desk.asAda(Set{{Key{8}}, Field::Name, QString("Handle")});
    desk.asBen(Delete{{door}});
    desk.asAda(Set{{roof}, Field::Visible, false});

    list.setPerson(Person{PersonId{2}, "Ben"});
    desk.catchUp();
    CHECK(desk.rows() == QStringList{"Delete Door", "Add Knob", "Delete Bench"});
    CHECK(desk.says("Steps by Ben"));
    list.setFollowsSelection(true);
    desk.select({house});
    CHECK(desk.rows() == QStringList{"Delete Door", "Add Knob"});
    list.setPerson({});
    desk.catchUp();
    CHECK(desk.rows() == QStringList{"Hide Roof", "Delete Door", "Rename Handle", "Add Knob"});
    desk.select({roof});
    CHECK(desk.rows() == QStringList{"Hide Roof"});
    desk.click(desk.find("List All Steps"));
    desk.catchUp();
    CHECK(desk.rows().size() == 7);
}

TEST_CASE("a part's steps are those on its own overrides and on its node in the prefab") {
    DeskWith<HistoryPanel> desk(lampStreet());
    const auto stepsOn = [&](Key key) {
        desk.select({key});
        QList<qsizetype> places;
        const auto& steps = *qobject_cast<StepModel*>(desk.list().model());
        for (int row = 0; row < steps.rowCount(); ++row) {
            places.prepend(steps.history().rowOf(steps.stepAt(row)) + 1);
        }
        return places;
    };
    desk.asAda(Set{{headOf(westLamp)}, Field::Metallic, 1.0F});
    desk.asAda(Set{{partKey(westLamp, {{lampPost}})}, Field::Metallic, 1.0F});
    desk.asAda(Set{{headOf(eastLamp)}, Field::Metallic, 1.0F});
    desk.asBen(Set{{lampHead}, Field::Roughness, 1.0F});
    desk.asBen(Set{{lampPost}, Field::Roughness, 1.0F});
    desk.asBen(Set{{westLamp}, Field::Name, QString("Left")});
    static_cast<HistoryList&>(desk.list()).setFollowsSelection(true);

    CHECK(stepsOn(headOf(westLamp)) == QList<qsizetype>{1, 4});
    CHECK(stepsOn(westLamp) == QList<qsizetype>{1, 2, 4, 5, 6});
    CHECK(stepsOn(kiosk).isEmpty());
}

TEST_CASE("the history says who did what, and takes the whole room to a step when asked to") {
    Steps desk;
    CHECK(desk.rows() == QStringList{"Delete Bench", "Hide Tree", "Start"});
    CHECK(desk.stepModel().toolTipAt(0).contains("By Ben"));

    desk.answer = false;
    desk.takeRoomTo("Start");
    CHECK(desk.questions.size() == 1);
    CHECK_FALSE(desk.isTreeVisible());
    desk.answer = true;
    desk.takeRoomTo("Start");
    CHECK(desk.workspace.scene().digest() == street().digest());
    CHECK(desk.stepModel().stateAt(1) == StepModel::State::Undone);

    desk.takeRoomTo("Hide Tree");
    CHECK_FALSE(desk.isTreeVisible());
    CHECK(desk.questions.size() == 2);
}

TEST_CASE("a branch of the history has a lane of its own, and can be gone back to") {
    Steps desk;
    desk.click(desk.find("Undo"));
    desk.asAda(Delete{{house}});
    CHECK(desk.stepModel().lanesAt(0).lane == 0);
    CHECK(desk.stepModel().lanesAt(1).lane == 1);
    CHECK(desk.stepModel().lanesAt(1).joining == 1);
    desk.takeRoomTo("Delete Bench");
    CHECK(desk.hierarchy() == "House(Door Roof) Tree");
    CHECK(desk.stepModel().lanesAt(1).lane == 0);
}

TEST_CASE("an undone step says who undid it, and is applied again over later work") {
    Steps desk;
    desk.click(desk.find("Undo"));
    desk.asAda(Delete{{house}});
    CHECK(desk.stepModel().toolTipAt(1).endsWith("By Ben\nUndone by Ada"));
    SECTION("by its button") {
        desk.clickRow(desk.onRow("Delete Bench", -38));
    }
    SECTION("by the menu") {
        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_Down);
        desk.chooseFromMenu("Apply Again");
    }
    desk.settle();
    CHECK(desk.hierarchy() == "Tree");
    CHECK(desk.rows().first() == "Apply “Delete Bench” again");
}

TEST_CASE("a merge has a line to the steps that it brought, which count as done until it is undone") {
    using enum StepModel::State;
    Steps desk;
    Returning apart(desk.model);
    const StepId first = apart.edit({PersonId{3}, "Cy"}, Delete{{door}});
    const StepId second = apart.edit({PersonId{3}, "Cy"}, Delete{{roof}});
    desk.asAda(Set{{tree}, Field::Name, QString("Oak")});
    apart.rejoin();
    desk.catchUp();
    const StepModel& steps = desk.stepModel();
    const StepId merge = steps.stepAt(0);

    CHECK(steps.lanesAt(0).lane == 0);
    CHECK(steps.lanesAt(0).merged == 1);
    CHECK(steps.lanesAt(steps.rowOf(second)).lane == 1);
    CHECK((steps.lanesAt(steps.rowOf(second)).newer & 2) != 0);
    // A look at that side alone changes nothing about it.
    desk.asAda(Jump{second});
    desk.asAda(Jump{merge});
    for (int row = 0; row < steps.rowCount(); ++row) {
        CHECK(steps.stateAt(row) == InEffect);
    }
    desk.asAda(Undo{merge});
    CHECK(steps.stateAt(steps.rowOf(first)) == Undone);
    CHECK(steps.undoerAt(steps.rowOf(first)) == "Ada");
}

TEST_CASE("a step that one side undid while the other went on from it shows as undone after they meet") {
    Steps desk;
    const StepId deletion = desk.workspace.model().history.current();
    Returning apart(desk.model);
    apart.edit({PersonId{3}, "Cy"}, Delete{{door}});
    desk.asAda(Undo{deletion});
    apart.rejoin();
    desk.catchUp();
    REQUIRE(desk.hierarchy() == "House(Roof) Tree Bench");
    CHECK(desk.stepModel().undoerAt(desk.stepModel().rowOf(deletion)) == "Ada");
}

TEST_CASE("the history says when the room is only looking at an old step, and leads back") {
    Steps desk;
    desk.click(desk.find("Undo"));
    CHECK_FALSE(desk.says("looking at an old step"));
    desk.takeRoomTo("Start");
    CHECK(desk.says("looking at an old step"));
    CHECK(desk.stepModel().undoerAt(1).isEmpty());
    desk.click(desk.find("Go to Latest"));
    desk.settle();
    CHECK_FALSE(desk.isTreeVisible());
    CHECK_FALSE(desk.says("looking at an old step"));
}

TEST_CASE("one step is reverted, and those after it stay") {
    Steps desk;
    SECTION("by its button") {
        desk.clickRow(desk.onRow("Hide Tree", -38));
    }
    SECTION("by the keyboard") {
        desk.press(Qt::Key_End);
        desk.press(Qt::Key_Up);
        desk.press(Qt::Key_Delete);
    }
    SECTION("by the menu") {
        desk.press(Qt::Key_End);
        desk.press(Qt::Key_Up);
        desk.chooseFromMenu("Revert Only This Step");
    }
    SECTION("by Undo Mine") {
        desk.click(desk.find("Undo Mine"));
    }
    desk.settle();
    CHECK(desk.isTreeVisible());
    CHECK(desk.hierarchy() == "House(Door Roof) Tree");
    CHECK(desk.rows().first() == "Revert “Hide Tree”");
    CHECK(desk.stepModel().stateAt(2) == StepModel::State::Reverted);
}

TEST_CASE("a checkpoint is named in place while Ben goes on") {
    Steps desk;
    const StepId named = desk.workspace.model().history.current();
    desk.panel.startCheckpoint();
    desk.type("Before ");
    desk.asBen(Delete{{house}});
    desk.type("lunch");
    desk.press(Qt::Key_Return);
    desk.settle();
    CHECK(desk.workspace.model().history.find(named)->checkpoint == "Before lunch");
    desk.chooseFromMenu("Remove Checkpoint");
    CHECK(desk.workspace.model().history.find(named)->checkpoint.isEmpty());
}

TEST_CASE("the history carries on when it is replaced") {
    SoloModel rejoined(street());
    Steps desk;
    desk.panel.startCheckpoint();
    desk.type("Gone");
    desk.workspace.setModel(rejoined);
    desk.catchUp();
    CHECK(desk.rows() == QStringList{"Start"});
    CHECK(desk.notices.last().contains("no longer in the history"));
    rejoined.editAsOther(Delete{{door}});
    desk.catchUp();
    CHECK(desk.rows() == QStringList{"Delete Door", "Start"});
}

TEST_CASE("a history that is scrolled down stays on its steps") {
    Steps desk;
    for (int step = 0; step < 100; ++step) {
        desk.model.editAsOther(Set{{tree}, Field::Name, QString::number(step)});
    }
    desk.catchUp();
    desk.press(Qt::Key_End);
    const QPoint before = desk.onRow("Hide Tree");
    desk.asBen(Delete{{house}});
    CHECK(desk.onRow("Hide Tree") == before);
    desk.asAda(Delete{{tree}});
    CHECK(desk.list().verticalScrollBar()->value() == 0);
}

} // namespace diorama::test
