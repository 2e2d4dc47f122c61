#include "core/authoring/Reparenting.h"
#include "tests/workspace/Desk.h"
#include "ui/commands/ObjectCommands.h"

#include <QClipboard>
#include <QGuiApplication>

namespace diorama::test {

TEST_CASE("reparenting under a scaled, turned or mirrored parent neither moves nor resizes the child") {
    const glm::vec3 scale = GENERATE(glm::vec3(3), glm::vec3(-2, 2, 2), glm::vec3(-0.5));
    Desk desk(sceneOf({box(1, "Parent", noKey, {{1, 2, 3}, rotationFromDegrees({20, 50, 0}), scale}),
                       box(2, "Child", noKey, {{4, 0, 1}, rotationFromDegrees({0, 10, 30}), {1, 2, 3}})}));
    const glm::dmat4 before = desk.matrix("Child");
    for (Key parent : {Key{1}, noKey}) {
        reparent(desk.workspace, {Key{2}}, parent);
        desk.room.settle();
        CHECK(desk.node("Child").parent == parent);
        CHECK(areClose(desk.matrix("Child"), before));
    }
    CHECK(desk.notices.isEmpty());
}

TEST_CASE("where a shape cannot be kept without shear, a notice says so") {
    Desk desk(sceneOf({box(1, "Parent", noKey, {.scale = {4, 1, 1}}),
                       box(2, "Child", noKey, {{4, 0, 1}, rotationFromDegrees({0, 45, 0})})}));
    reparent(desk.workspace, {Key{2}}, Key{1});
    desk.room.settle();
    CHECK(desk.where("Child") == "4 0 1");
    CHECK(desk.lastNotice().contains("shear"));
}

TEST_CASE("in a mirrored parent, a child moves and turns the way that is asked") {
    Desk desk(sceneOf({box(1, "Parent", noKey, {.scale = {-2, 2, 2}}), box(2, "Child", Key{1})}));
    desk.select({"Child"});
    desk.run("nudge.right");
    CHECK(desk.where("Child") == "0.5 0 0");
    desk.run("object.turn");
    CHECK(spelled(desk.matrix("Child")[2]) == "-2 0 0");
}

TEST_CASE("a mirrored shape's surface faces outwards") {
    Desk desk(sceneOf({box(1, "Mirrored", noKey, {.scale = {1, -1, 1}})}));
    CHECK(spelled(desk.workspace.picker().surfaceAlong({{0, 5, 0}, {0, -1, 0}}).value().normal) == "0 1 0");
}

TEST_CASE("a child that is selected with its parent is moved, duplicated and pasted once") {
    Desk desk(sceneOf({box(1, "House"), boxAt(2, "Door", {0, 0, 1}, Key{1})}));
    desk.select({"Door", "House"});
    desk.run("nudge.up");
    CHECK(desk.where("Door") == "0 0.5 1");
    desk.run("edit.copy");
    desk.run("edit.duplicate");
    desk.run("edit.paste");
    CHECK(outline(desk.scene()) == "House(Door) House 2(Door) House 3(Door)");
}

TEST_CASE("two people reparenting at once make no cycle, and list no child twice") {
    Desk desk;
    reparent(desk.workspace, {Key{1}}, Key{2});
    SECTION("each into the other") {
        desk.room.editAsOther(reparenting(desk.scene(), {Key{2}}, Key{1}).edit);
        desk.room.settle();
        CHECK(outline(desk.shown()) == "Left(Middle) Right");
        CHECK(desk.lastNotice().contains("cycle"));
    }
    SECTION("one node into two parents") {
        desk.room.editAsOther(reparenting(desk.scene(), {Key{1}}, Key{3}).edit);
        desk.room.settle();
        CHECK(outline(desk.shown()) == "Middle(Left) Right");
    }
    CHECK(desk.where("Left") == "-3 0.5 0");
}

TEST_CASE("pasting text that is not ours changes nothing, and says why") {
    Desk desk;
    QGuiApplication::clipboard()->setText(
        GENERATE("", "Dear Ben,", "{\"nodes\": 3}", "[1, 2", "<b>bold</b>"));
    desk.run("edit.paste");
    CHECK(desk.steps() == 0);
    CHECK(desk.lastNotice().startsWith("Only objects copied in Diorama can be pasted."));
}

TEST_CASE("the same thing pasted twice, here or in another room, gets fresh keys and names") {
    Desk here;
    here.select({"Middle"});
    here.run("edit.cut");
    CHECK(outline(here.scene()) == "Left Right");

    // As a chat program might pass it on.
    QClipboard& clipboard = *QGuiApplication::clipboard();
    clipboard.setText(QChar(0xfeff) + clipboard.text().replace('\n', "\r\n") + "  \n");
    Desk there;
    there.action("edit.paste").trigger();
    there.run("edit.paste");
    CHECK(outline(there.scene()) == "Left Middle Right Middle 2 Middle 3");
    CHECK(there.where("Middle 3") == "0 0.5 0");
}

TEST_CASE("a paste whose old place is out of sight lands where one is looking") {
    Desk desk;
    desk.select({"Middle"});
    desk.run("edit.copy");
    desk.camera().setViewpoint({.target = {100, 0, 30}});
    desk.run("edit.paste");
    CHECK(desk.where("Middle 2") == "100 0.5 30");
}

} // namespace diorama::test
