#include "tests/tools/Hand.h"
#include "ui/tools/Drawing.h"

namespace diorama::test {

TEST_CASE("a drag is a preview, and one step once it is let go") {
    Hand hand;
    hand.select({"Middle"});
    hand.carry(alongX, {1.5, 0, 0});
    CHECK(hand.where("Middle") == "1.5 0.5 0");
    CHECK(hand.shows("X 1.5 m"));
    CHECK(hand.room.waitingCount() == 0);

    hand.release();
    CHECK(hand.scene().find(Key{2})->transform == Transform{{1.5, 0.5, 0}});
    CHECK(hand.steps() == 1);
}

TEST_CASE("a cancelled drag leaves no trace") {
    Hand hand;
    hand.select({"Middle"});
    hand.modifiers = GENERATE(Qt::NoModifier, Qt::AltModifier);
    hand.carry(alongX, {1.5, 0, 0});
    SECTION("by Escape") {
        hand.tap(Qt::Key_Escape);
    }
    SECTION("by the right button") {
        hand.click(hand.cursor, Qt::RightButton);
    }
    SECTION("by another window") {
        hand.send(QFocusEvent(QEvent::FocusOut));
    }
    hand.moveTo({30, 30});
    hand.release();

    CHECK(hand.shown().digest() == crates().digest());
    CHECK(hand.selected() == "Middle");
    CHECK(hand.steps() == 0);
}

TEST_CASE("a plane, the free handle and the object itself follow the cursor") {
    Hand hand;
    hand.select({"Middle"});
    SECTION("plane") {
        hand.carry({Handle::Shape::Plane, 2}, {1, 2, 0});
        CHECK(hand.where("Middle") == "1 2.5 0");
    }
    SECTION("free") {
        hand.drag(hand.gripOf({}), {200, 120});
        CHECK(lengthOf(hand.pixelOf("Middle") - hand.cursor) < 1);
    }
    SECTION("object") {
        hand.drag(hand.pixelOf({-0.45, 1, 0.4}), hand.pixelOf({0.55, 1, 2.4}));
        CHECK(hand.where("Middle") == "1 0.5 2");
    }
}

TEST_CASE("the gizmo is as large on screen near as far, and every handle that is drawn can be taken") {
    Hand hand;
    hand.select({"Middle"});
    const GizmoMode tool = GENERATE(GizmoMode::Move, GizmoMode::Rotate, GizmoMode::Scale);
    hand.workspace.view().setSettings({.gizmoMode = tool});
    const QPointF near = hand.gripOf(alongX);
    hand.camera().zoom(500, {0, 0.5, 0});
    CHECK(lengthOf(hand.gripOf(alongX) - near) < 0.01);

    const Gizmo gizmo(hand.camera(), hand.frame(), tool);
    for (Handle handle : {alongX, alongY, Handle{Handle::Shape::Axis, 2}, Handle{}}) {
        CHECK(gizmo.handleAt(gizmo.gripOf(handle).value()) == handle);
    }
}

TEST_CASE("local axes are the node's own") {
    Hand hand(sceneOf({box(1, "Car", noKey, {.rotation = rotationFromDegrees({0, -90, 0})})}));
    hand.select({"Car"});
    hand.type("x");
    hand.carry(alongX, {0, 0, 2});
    CHECK(hand.where("Car") == "0 0 2");
}

TEST_CASE("a ring turns as far as the cursor goes round, from above or below") {
    Hand hand;
    hand.select({"Middle"});
    hand.camera().orbit(0, GENERATE(0, 60), {0, 0.5, 0});
    hand.type("e");
    const ScreenFrame screen = ScreenFrame::at(hand.camera(), {0, 0.5, 0}).value();
    const auto onRing = [&](double degrees) {
        return screen.centre + screen.along(facing(degrees, 0) * glm::dvec3(0, 0, ringRadius));
    };
    hand.press(onRing(45));
    for (int degrees = 75; degrees <= 255; degrees += 30) {
        hand.moveTo(onRing(degrees));
    }
    CHECK(hand.shows("Y 210°"));
    hand.release();
    CHECK(spelled(degreesOf(hand.node("Middle").transform.rotation)) == "0 -150 0");
}

TEST_CASE("a ring that is seen edge on turns by pushing its near side") {
    Hand hand;
    hand.select({"Middle"});
    hand.type("1e");
    const QPointF grip = hand.pixelOf("Middle") + QPointF(20, 0);
    hand.modifiers = Qt::ControlModifier;
    hand.drag(grip, grip + QPointF(ringRadius, 0));
    CHECK(spelled(degreesOf(hand.node("Middle").transform.rotation)) == "0 60 0");
}

TEST_CASE("scaling follows the handle, and the mouse never flattens or mirrors") {
    Hand hand;
    hand.select({"Middle"});
    hand.type("r");
    const QPointF centre = hand.pixelOf("Middle");
    hand.drag(hand.gripOf(alongY), centre + (hand.gripOf(alongY) - centre) * 3);
    CHECK(hand.sizeOf("Middle") == "1 3 1");
    hand.drag(centre, centre + QPointF(gizmoSize, 0));
    CHECK(hand.sizeOf("Middle") == "2 6 2");
    hand.drag(hand.gripOf(alongX), centre - QPointF(300, 0));
    CHECK(spelled(hand.node("Middle").transform.scale) == "0.02 6 2");
}

TEST_CASE("a zero scale does not poison the gizmo, and a drag brings the node back") {
    Hand hand(sceneOf({box(1, "Flat", noKey, {{0, 0.5, 0}, rotationFromDegrees({0, 30, 0}), glm::vec3(0)}),
                       box(2, "Inner", Key{1})}));
    hand.type("x");
    hand.select({"Inner"});
    hand.carry(alongY, {0, 1, 0});
    hand.release();
    CHECK(hand.steps() == 0);

    hand.select({"Flat"});
    hand.carry(alongY, {0, 1, 0});
    hand.release();
    CHECK(hand.where("Flat") == "0 1.5 0");
    hand.type("s3\n");
    CHECK(spelled(hand.node("Flat").transform.scale) == "2 2 2");
}

TEST_CASE("Alt-drag duplicates in one step, and Repeat continues the row") {
    Hand hand(sceneOf({boxAt(1, "Post", {0, 0.5, 0})}));
    hand.select({"Post"});
    hand.modifiers = Qt::AltModifier;
    hand.carry(alongX, {2, 0, 0});
    hand.release();
    hand.run("edit.repeat");

    CHECK(hand.where("Post") == "0 0.5 0");
    CHECK(hand.where("Post 2") == "2 0.5 0");
    CHECK(hand.where("Post 3") == "4 0.5 0");
    CHECK(hand.steps() == 2);
}

TEST_CASE("a drag ends with a notice when someone deletes or undoes what it holds") {
    Hand hand{Scene()};
    hand.run("add.box");
    const Key key = hand.key("Box");
    hand.modifiers = GENERATE(Qt::NoModifier, Qt::AltModifier);
    hand.carry(alongX, {2, 0, 0});
    hand.room.editAsOther(GENERATE(0, 1) ? Edit(Delete{{key}})
                                         : Edit(Undo{hand.workspace.model().history.current()}));
    const qsizetype steps = hand.steps();
    hand.moveTo({100, 100});
    hand.release();

    CHECK(hand.shown().isEmpty());
    CHECK(hand.steps() == steps);
    CHECK(hand.notices.first().text.contains("dragging"));
}

TEST_CASE("a drag goes on with what is left, and keeps what someone changes meanwhile") {
    Hand hand;
    hand.select({"Left", "Right"});
    hand.carry(alongY, {0, 2, 0});
    hand.room.editAsOther(Delete{{Key{3}}});
    hand.room.editAsOther(Place{{{Key{1}, {}, {}, glm::vec3(2)}}});
    hand.modifiers = Qt::ControlModifier;
    hand.tap(Qt::Key_Z);
    hand.modifiers = {};
    hand.release();

    CHECK(outline(hand.scene()) == "Left Middle");
    CHECK(hand.where("Left") == "-3 2.5 0");
    CHECK(hand.sizeOf("Left") == "2 2 2");
}

} // namespace diorama::test
