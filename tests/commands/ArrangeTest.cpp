#include "tests/workspace/Desk.h"
#include "ui/commands/ObjectCommands.h"

namespace diorama::test {

TEST_CASE("new things stand where one is looking, with names that tell them apart") {
    Desk desk(sceneOf({box(1, "Roof", noKey, {.position = {40, 2, 10}, .scale = {6, 1, 6}})}));
    desk.camera().setViewpoint({.target = {41, 2.5, 10}});
    desk.run("add.box");
    CHECK(desk.where("Box") == "41 3 10");

    desk.camera().setViewpoint({.target = {-20, 0, 5}});
    desk.run("add.box");
    CHECK(desk.where("Box 2") == "-20 0.5 5");
}

TEST_CASE("the first thing in a new scene stands at the origin") {
    Desk desk{Scene()};
    desk.run("add.box");
    CHECK(desk.where("Box") == "0 0.5 0");
}

TEST_CASE("numbering keeps a suffix that a game engine reads") {
    Desk desk(sceneOf({box(1, "Wall-col")}));
    desk.select({"Wall-col"});
    desk.run("edit.duplicate");
    desk.run("edit.repeat");
    CHECK(outline(desk.scene()) == "Wall-col Wall 2-col Wall 3-col");
}

TEST_CASE("arrow keys nudge the way that they point on screen") {
    Desk desk;
    desk.camera().orbit(GENERATE(0, 90, 180, 270), 0, {});
    desk.select({"Middle"});
    const QPointF before = desk.pixelOf("Middle");
    desk.run("nudge.right");
    CHECK(desk.pixelOf("Middle").x() > before.x() + 20);
    desk.run("nudge.left");
    desk.run("nudge.away");
    CHECK(desk.pixelOf("Middle").y() < before.y());
    CHECK(desk.node("Middle").transform.position.y == 0.5);
}

TEST_CASE("small steps and quarter turns leave no dust in the numbers") {
    Desk desk;
    desk.select({"Middle"});
    for (int count = 0; count < 20; ++count) {
        desk.run("nudgeFinely.right");
        desk.run("object.turn");
    }
    CHECK(desk.node("Middle").transform == Transform{{1, 0.5, 0}});
}

TEST_CASE("many nodes turn about their centre, or each about its own") {
    Desk desk;
    desk.select({"Left", "Right"});
    desk.run("object.turn");
    CHECK(desk.where("Right") == "0 0.5 3");
    desk.run("tool.ownOrigins");
    desk.run("object.turnBack");
    CHECK(desk.node("Right").transform == Transform{{0, 0.5, 3}});
}

TEST_CASE("dropping lands on what is below, or on the ground") {
    Desk desk(sceneOf({boxAt(1, "Table", {0, 0.5, 0}).with(Field::Locked, true),
                       boxAt(2, "Over", {0.7, 6, 0}), boxAt(3, "Sunk", {4, -2, 0})}));
    desk.select({"Over", "Sunk"});
    desk.run("object.drop");
    CHECK(desk.where("Over") == "0.7 1.5 0");
    CHECK(desk.where("Sunk") == "4 0.5 0");
    CHECK(desk.steps() == 1);
}

TEST_CASE("aligning goes by the sides, and distributing evens the gaps") {
    Desk desk(
        sceneOf({boxAt(1, "A", {0, 0, 0}), box(2, "B", noKey, {.position = {2, 5, 0}, .scale = {2, 4, 1}}),
                 boxAt(3, "C", {10, 1, 0})}));
    desk.run("select.all");
    desk.run("align.y.min");
    desk.run("distribute.x");
    CHECK(desk.where("B") == "5 1.5 0");
    CHECK(desk.where("C") == "10 0 0");
    CHECK(desk.steps() == 2);
}

TEST_CASE("an array is previewed, and then made in one step") {
    Desk desk(sceneOf({boxAt(1, "Post", {0, 0.5, 0})}));
    desk.select({"Post"});
    const ArraySpec grid{{3, 1, 2}, {2, 1, 4}};
    previewArray(desk.workspace, grid);
    CHECK(desk.shown().size() == 6);
    CHECK(desk.scene().size() == 1);

    makeArray(desk.workspace, grid);
    desk.room.settle();
    CHECK(desk.where("Post 6") == "4 0.5 4");
    CHECK(desk.workspace.selection().keys().size() == 6);
    makeArray(desk.workspace, {{1000, 1000, 1000}});
    desk.room.settle();
    CHECK(desk.lastNotice().contains("at most"));
    CHECK(desk.steps() == 1);
}

TEST_CASE("copies that are previewed can be seen in isolation") {
    Desk desk;
    desk.select({"Left"});
    desk.run("view.isolate");
    previewArray(desk.workspace, {{2, 1, 1}});
    CHECK(desk.workspace.view().isolation() == QSet{desk.key("Left"), desk.key("Left 2")});
    desk.workspace.previews().clear();
    CHECK(desk.workspace.view().isolation() == QSet{desk.key("Left")});
}

TEST_CASE("mirroring swaps sides, and mirroring again restores") {
    Desk desk(sceneOf({box(1, "A", noKey, {{-2, 0, 1}, rotationFromDegrees({0, 30, 0})}),
                       box(2, "B", noKey, {{2, 0, 0}, rotationFromDegrees({0, 30, 0})})}));
    const glm::dmat4 before = desk.matrix("A");
    desk.run("select.all");
    desk.run("mirror.x");
    CHECK(desk.where("A") == "2 0 1");
    CHECK(spelled(desk.node("A").transform.scale) == "-1 1 1");
    CHECK(spelled(degreesOf(desk.node("A").transform.rotation)) == "0 -30 0");
    desk.run("edit.repeat");
    CHECK(areClose(desk.matrix("A"), before));
}

TEST_CASE("grouping and ungrouping move nothing") {
    Desk desk;
    desk.select({"Middle", "Left"});
    desk.run("object.group");
    CHECK(outline(desk.scene()) == "Group(Left Middle) Right");
    CHECK(desk.selected() == "Group");
    CHECK(desk.action("edit.undo").text() == "Undo Group 2 objects (Ada)");
    CHECK(desk.where("Group") == "-1.5 0 0");
    CHECK(desk.where("Left") == "-3 0.5 0");

    desk.run("object.ungroup");
    CHECK(outline(desk.scene()) == "Left Middle Right");
    CHECK(desk.selected() == "Left, Middle");
    CHECK(desk.action("edit.undo").text() == "Undo Ungroup Group (Ada)");
    CHECK(desk.where("Left") == "-3 0.5 0");
    CHECK(desk.steps() == 2);
}

TEST_CASE("ungrouping spares a child that someone has just put in") {
    Desk desk(sceneOf({ofKind(Kind::Group, box(1, "Group")), box(2, "Old", Key{1})}));
    desk.select({"Group"});
    desk.action("object.ungroup").trigger();
    desk.room.editAsOther(Add{{share(box(3, "New", Key{1}))}});
    desk.room.settle();
    CHECK(outline(desk.scene()) == "Old Group(New)");
}

TEST_CASE("an array's spacing starts at the selection's own size") {
    Desk desk(sceneOf({ofKind(Kind::Plane, box(1, "Tile", noKey, {.scale = {2, 1, 1.2}}))}));
    desk.select({"Tile"});
    CHECK(spelled(suggestedArray(desk.workspace).spacing) == "2 0.5 1.2");
}

TEST_CASE("position, rotation and scale are cleared one at a time, within the parent") {
    const Transform placed{{1, 2, 3}, rotationFromDegrees({0, 30, 0}), {2, 2, 2}};
    Desk desk(sceneOf({boxAt(1, "Table", {5, 0, 0}), box(2, "Cup", Key{1}, placed)}));
    desk.select({"Cup"});
    desk.run("object.clearPosition");
    CHECK(desk.node("Cup").transform == Transform{glm::vec3(0), placed.rotation, placed.scale});
    desk.run("object.clearRotation");
    CHECK(desk.node("Cup").transform == Transform{.scale = placed.scale});
    desk.run("object.clearScale");
    CHECK(desk.node("Cup").transform == Transform());
}

TEST_CASE("Hide Others spares what the selection holds and hangs from, and the openings") {
    Desk desk(
        sceneOf({box(1, "Wall"), box(2, "Shelf", Key{1}), box(3, "Cup", Key{2}), box(4, "Hook", Key{1}),
                 box(5, "Door", Key{1}).with(Field::Cut, true), box(6, "Tree"), box(7, "Nest", Key{6})}));
    desk.select({"Shelf"});
    desk.run("object.hideOthers");
    for (const QString name : {"Wall", "Shelf", "Cup", "Hook", "Door", "Tree", "Nest"}) {
        CHECK(desk.node(name).get<bool>(Field::Visible) == (name != "Hook" && name != "Tree"));
    }
    desk.run("object.hideOthers");
    CHECK(desk.steps() == 1);
    CHECK(desk.selected() == "Shelf");
}

} // namespace diorama::test
