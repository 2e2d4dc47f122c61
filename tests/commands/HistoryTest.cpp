#include "tests/support/Returning.h"
#include "tests/workspace/Desk.h"
#include "ui/commands/HistoryCommands.h"
#include "ui/workspace/People.h"

namespace diorama::test {

namespace {

Edit lifting(quint64 key, float height) {
    return Place{{{Key{key}, glm::vec3(0, height, 0)}}};
}

StepId stepOfAda(Desk& desk, Edit edit) {
    const StepId id = desk.workspace.submit(std::move(edit));
    desk.room.settle();
    return id;
}

} // namespace

TEST_CASE("Undo names the step and whose it is") {
    Desk desk(sceneOf({box(1, "Salt & <b>pepper")}));
    CHECK_FALSE(desk.action("edit.undo").isEnabled());
    desk.room.editAsOther(lifting(1, 2));
    CHECK(desk.action("edit.undo").text() == "Undo Move Salt && <b>pepper (Ben)");
    CHECK_FALSE(desk.action("edit.undo").toolTip().contains("pepper"));

    desk.run("edit.undo");
    CHECK(desk.action("edit.redo").text() == "Redo Move Salt && <b>pepper (Ben)");
    desk.run("edit.redo");
    CHECK(desk.scene().find(Key{1})->transform.position.y == 2);
}

TEST_CASE("three quick undos take back three steps on a slow link") {
    Desk desk;
    for (const char* id : {"add.box", "add.cone", "add.torus", "edit.undo", "edit.undo", "edit.undo"}) {
        desk.action(id).trigger();
    }
    desk.room.settle();
    CHECK(desk.scene().digest() == crates().digest());
    CHECK(desk.notices.isEmpty());
}

TEST_CASE("Undo Mine goes back through one's own steps and leaves other people's") {
    Desk desk;
    stepOfAda(desk, lifting(1, 1));
    stepOfAda(desk, lifting(1, 2));
    desk.room.editAsOther(lifting(2, 5));

    desk.run("edit.undoMine");
    CHECK(desk.where("Left") == "0 1 0");
    desk.run("edit.undoMine");
    CHECK(desk.where("Left") == "-3 0.5 0");
    CHECK(desk.where("Middle") == "0 5 0");
    desk.run("edit.undoMine");
    CHECK(desk.lastNotice() == "None of your steps is left to undo.");
}

TEST_CASE("with the setting, Ctrl+Z and Redo walk through one's own steps") {
    Desk desk;
    desk.run("edit.undoMeansMine");
    stepOfAda(desk, lifting(1, 1));
    stepOfAda(desk, lifting(1, 2));
    desk.room.editAsOther(lifting(2, 5));
    CHECK(desk.action("edit.undo").text() == "Undo Move Left (Ada)");

    QStringList places;
    for (const char* id : {"edit.undo", "edit.undo", "edit.redo", "edit.redo", "edit.undo"}) {
        desk.run(id);
        places.append(desk.where("Left"));
    }
    CHECK(places.join(", ") == "0 1 0, -3 0.5 0, 0 1 0, 0 2 0, 0 1 0");
    CHECK(desk.where("Middle") == "0 5 0");
}

TEST_CASE("Redo brings back what either kind of undo took, the latest first") {
    Desk desk;
    stepOfAda(desk, lifting(1, 1));
    stepOfAda(desk, lifting(1, 2));
    desk.run("edit.undoMine");
    desk.run("edit.undoMine");
    desk.room.editAsOther(lifting(2, 5));
    desk.run("edit.undo");

    QStringList places;
    while (desk.action("edit.redo").isEnabled() && places.size() < 5) {
        desk.run("edit.redo");
        places.append(desk.where("Left") + " and " + desk.where("Middle"));
    }
    CHECK(places == QStringList{"-3 0.5 0 and 0 5 0", "0 1 0 and 0 5 0", "0 2 0 and 0 5 0"});
}

TEST_CASE("whoever undoes another person's step is told whose it was, and can bring it back later") {
    Desk desk;
    desk.room.editAsOther(lifting(2, 5));
    stepOfAda(desk, lifting(1, 1));
    desk.run("edit.undo");
    CHECK(desk.notices.isEmpty());
    desk.run("edit.undo");
    REQUIRE(desk.lastNotice() == "You undid “Move Middle” by Ben.");

    stepOfAda(desk, lifting(3, 3));
    desk.notices.last().action();
    desk.room.settle();
    CHECK(desk.where("Middle") == "0 5 0");
    CHECK(desk.where("Right") == "0 3 0");
}

TEST_CASE("steps that came in through a merge are still their authors'") {
    Desk desk;
    Returning apart(desk.room);
    apart.edit(desk.room.me(), lifting(1, 1));
    apart.edit({PersonId{3}, "Cy"}, lifting(3, 3));
    desk.room.editAsOther(lifting(2, 5));
    apart.rejoin();

    SECTION("for Undo Mine") {
        desk.run("edit.undoMine");
        CHECK(desk.where("Left") == "-3 0.5 0");
        CHECK(desk.where("Middle") == "0 5 0");
        CHECK(desk.where("Right") == "0 3 0");
    }
    SECTION("for whoever undoes the merge") {
        desk.run("edit.undo");
        CHECK(desk.lastNotice() == "You undid “Move Right” by Cy.");
    }
    SECTION("when someone else undoes it") {
        desk.room.editAsOther(Undo{desk.workspace.model().history.current()});
        CHECK(desk.lastNotice() == "Ben undid your step “Move Left”.");
    }
}

TEST_CASE("reverting takes back one step from the middle, or says that nothing is left of it") {
    Desk desk;
    const StepId first = stepOfAda(desk, lifting(1, 1));
    const StepId second = stepOfAda(desk, lifting(2, 2));
    desk.room.editAsOther(lifting(2, 3));

    revert(desk.workspace, first);
    revert(desk.workspace, second);
    desk.room.settle();
    CHECK(desk.where("Left") == "-3 0.5 0");
    CHECK(desk.where("Middle") == "0 3 0");
    CHECK(desk.lastNotice() == "Nothing is left of that step to revert.");
}

TEST_CASE("when someone takes back your step, a notice says who, and its Redo spares their later work") {
    Desk desk;
    const StepId step = stepOfAda(desk, lifting(1, 4));
    const bool reverts = GENERATE(false, true);
    const bool goesOn = GENERATE(false, true);
    desk.room.editAsOther(reverts ? Edit(Revert{step}) : Edit(Undo{step}));
    if (goesOn) {
        desk.room.editAsOther(lifting(2, 5));
    }
    REQUIRE(desk.notices.size() == 1);
    CHECK(desk.lastNotice() == QString("Ben %1 your step “Move Left”.").arg(reverts ? "reverted" : "undid"));

    desk.notices.last().action();
    desk.room.settle();
    CHECK(desk.where("Left") == "0 4 0");
    CHECK(desk.where("Middle") == (goesOn ? "0 5 0" : "0 0.5 0"));
}

TEST_CASE("undoing another person's open, or jumping over their steps, asks first") {
    Desk desk;
    QStringList questions;
    bool answer = false;
    desk.workspace.notices().setConfirm([&](const QString& question, const QString&) {
        questions.append(question);
        return answer;
    });
    stepOfAda(desk, lifting(1, 1));
    jumpTo(desk.workspace, {});
    desk.room.settle();
    desk.room.editAsOther(lifting(2, 1));
    desk.run("edit.undo");
    CHECK(questions.isEmpty());

    desk.room.editAsOther(Open{sceneOf({box(9, "Town")}), "town.diorama"});
    desk.run("edit.undo");
    jumpTo(desk.workspace, {});
    desk.room.settle();
    CHECK(questions.filter("Ben").size() == 2);
    CHECK(outline(desk.scene()) == "Town");

    desk.workspace.people().setWatching(true);
    jumpTo(desk.workspace, {});
    CHECK(questions.size() == 2);
    desk.workspace.people().setWatching(false);

    answer = true;
    desk.run("edit.undo");
    CHECK(outline(desk.scene()) == "Left Middle Right");
}

} // namespace diorama::test
