#include "tests/workspace/Desk.h"

namespace diorama::test {
namespace {

/// `Floor(Tile) House(Safe Door) Crate`, where the floor and the safe are locked.
Scene partlyLocked() {
    return sceneOf({box(1, "Floor").with(Field::Locked, true), box(2, "Tile", Key{1}),
                    ofKind(Kind::Group, box(3, "House")), box(4, "Safe", Key{3}).with(Field::Locked, true),
                    box(5, "Door", Key{3}), box(6, "Crate")});
}

} // namespace

TEST_CASE("no command moves or deletes what is locked, or lies under a lock, and a notice says why") {
    Desk desk(partlyLocked());
    desk.select({GENERATE("Floor", "Tile")});
    desk.run(GENERATE("nudge.left", "object.turn", "object.drop", "mirror.x", "edit.delete", "edit.cut"));
    CHECK(desk.steps() == 0);
    CHECK(desk.lastNotice() == "“Floor” is locked. Unlock it to move or delete it.");
}

TEST_CASE("the rest of a selection is moved and deleted") {
    Desk desk(partlyLocked());
    desk.select({"Floor", "Crate"});
    desk.run("nudge.left");
    CHECK(desk.where("Floor") == "0 0 0");
    CHECK(desk.where("Crate") != "0 0 0");

    desk.run("edit.delete");
    CHECK(outline(desk.scene()) == "Floor(Tile) House(Safe Door)");
    CHECK(desk.notices.size() == 2);
}

TEST_CASE("a group that holds something locked can be moved and ungrouped, but not deleted") {
    Desk desk(partlyLocked());
    desk.select({"House"});
    desk.run("edit.delete");
    CHECK(desk.steps() == 0);
    CHECK(desk.lastNotice() == "“Safe” is locked. Unlock it to delete “House”, which holds it.");

    desk.run("nudge.left");
    CHECK(desk.where("House") != "0 0 0");
    desk.run("object.ungroup");
    CHECK(outline(desk.scene()) == "Floor(Tile) Safe Door Crate");
}

TEST_CASE("a locked group is not ungrouped") {
    Desk desk(partlyLocked());
    desk.select({"House"});
    desk.run("object.lock");
    desk.select({"House"});
    desk.run("object.ungroup");
    CHECK(outline(desk.scene()) == "Floor(Tile) House(Safe Door) Crate");
    CHECK(desk.selected() == "House");
}

TEST_CASE("a note on a locked floor can be deleted, and Undo passes a lock") {
    Desk desk(partlyLocked());
    desk.workspace.submit(Add{{share(ofKind(Kind::Note, box(7, "Note", Key{1})))}});
    desk.run("edit.delete");
    CHECK(outline(desk.scene()) == "Floor(Tile) House(Safe Door) Crate");

    desk.workspace.submit(Add{{share(box(8, "Rug", Key{1}))}});
    desk.room.settle();
    desk.run("edit.undo");
    CHECK(outline(desk.scene()) == "Floor(Tile) House(Safe Door) Crate");
    CHECK(desk.steps() == 3);
}

} // namespace diorama::test
