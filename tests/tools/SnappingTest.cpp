#include "tests/tools/Hand.h"

namespace diorama::test {

TEST_CASE("snapping lands on the grid, and Ctrl turns it round") {
    Hand hand(sceneOf({boxAt(1, "Crate", {0.13, 0.3, 0.13})}));
    hand.select({"Crate"});
    const bool isOn = GENERATE(false, true);
    hand.workspace.view().setSettings({.snapsToSteps = isOn});
    hand.carry(alongX, {1.2, 0, 0});
    const QString plain = hand.where("Crate");
    hand.keyDown(Qt::Key_Control);
    CHECK((isOn ? plain : hand.where("Crate")) == "1.5 0.3 0.13");
    CHECK((isOn ? hand.where("Crate") : plain) == "1.33 0.3 0.13");
}

TEST_CASE("scaling snaps to steps") {
    Hand hand;
    hand.select({"Middle"});
    hand.workspace.view().setSettings(
        {.gizmoMode = GizmoMode::Scale, .snapsToSteps = true, .scaleStep = 0.5});
    const QPointF centre = hand.pixelOf("Middle");
    hand.drag(hand.gripOf(alongX), centre + (hand.gripOf(alongX) - centre) * 2.4);
    CHECK(hand.sizeOf("Middle") == "2.5 1 1");
}

TEST_CASE("with Shift, a thing stands on the surface under the cursor, or leans against it") {
    Hand hand;
    hand.select({"Left"});
    hand.press(hand.gripOf({}));
    hand.modifiers = Qt::ShiftModifier;
    hand.moveTo(hand.pixelOf({3.2, 1, 0.1}));
    CHECK(hand.where("Left") == "3.2 1.5 0.1");
    hand.moveTo(hand.pixelOf({3, 1, 0}) + QPointF(4, 2));
    CHECK(hand.where("Left") == "3 1.5 0");
    hand.moveTo(hand.pixelOf({3, 0.7, 0.5}));
    CHECK(hand.where("Left") == "3 0.7 1");
    hand.moveTo(hand.pixelOf({-1, 0, 3}));
    CHECK(hand.where("Left") == "-1 0.5 3");
}

TEST_CASE("with Shift, an arrow raises a thing to the level of the surface under the cursor") {
    Hand hand;
    hand.select({"Left"});
    hand.modifiers = Qt::ShiftModifier;
    hand.drag(hand.gripOf(alongY), hand.pixelOf({3.3, 1, 0.2}));
    CHECK(hand.where("Left") == "-3 1.5 0");
}

TEST_CASE("with V, a vertex goes exactly onto another") {
    Hand hand(sceneOf({boxAt(1, "Loose", {-2.137, 0.9, 0.271}), boxAt(2, "Fixed", {1, 0.5, 0})}));
    hand.select({"Loose"});
    hand.keyDown(Qt::Key_V);
    hand.drag(hand.pixelOf({-1.637, 1.4, -0.229}) + QPointF(45, -25),
              hand.pixelOf({0.5, 1, -0.5}) + QPointF(-4, 3));
    CHECK(hand.where("Loose") == "0 0.5 0");
    CHECK(hand.steps() == 1);
}

TEST_CASE("a number typed during a drag is exact") {
    Hand hand;
    hand.select({"Middle"});
    hand.carry(alongX, {1, 0, 0});
    hand.type(GENERATE("-2.25", "2,25-", "-2.2.5"));
    CHECK(hand.shows("X -2.25 m"));
    hand.type("7");
    hand.tap(Qt::Key_Backspace);
    hand.release();
    CHECK(hand.where("Middle") == "-2.25 0.5 0");
}

TEST_CASE("G and S take hold with no button, and X, Y and Z choose the axis") {
    Hand hand;
    hand.click(hand.pixelOf("Middle"));
    hand.moveTo({100, 30});
    hand.type("gz4\nsx3\ngr90\n");
    CHECK(hand.where("Middle") == "0 0.5 4");
    CHECK(hand.sizeOf("Middle") == "1 1 3");

    hand.type("gxx1\n");
    CHECK(hand.where("Middle") == "0 0.5 3");
    hand.type("gy");
    hand.moveTo({100, 10});
    hand.click(hand.cursor);
    CHECK(hand.node("Middle").transform.position.y > 0.6);
    CHECK(hand.selected() == "Middle");
    CHECK(hand.steps() == 5);
}

TEST_CASE("a drag begun by key after a menu takes keys at once, and does not jump when the pointer is back") {
    Hand hand;
    hand.click(hand.pixelOf("Middle"));
    hand.send(QEvent(QEvent::Leave));
    hand.type("s3\ng");
    CHECK(hand.sizeOf("Middle") == "3 3 3");
    hand.moveTo({700, 500});
    CHECK(hand.where("Middle") == "0 0.5 0");
}

TEST_CASE("with Blender's keys, R rotates and X deletes") {
    Hand hand;
    hand.run("tool.blenderKeys");
    hand.click(hand.pixelOf("Middle"));
    hand.type("rx30\n");
    CHECK(spelled(degreesOf(hand.node("Middle").transform.rotation)) == "30 0 0");
    hand.type("x");
    CHECK(outline(hand.scene()) == "Left Right");
}

TEST_CASE("arrow keys reach the viewport's own actions") {
    Hand hand;
    hand.select({"Middle"});
    hand.tap(Qt::Key_Right);
    hand.tap(Qt::Key_PageUp);
    CHECK(hand.where("Middle") == "0.5 1 0");
    hand.tap(Qt::Key_End);
    CHECK(hand.where("Middle") == "0.5 0.5 0");
}

} // namespace diorama::test
