#include "tests/panels/Inspector.h"

#include <QApplication>

namespace diorama::test {

TEST_CASE("the keyboard enters the inspector at its first field") {
    Inspector desk;
    desk.window.setFocus();
    desk.panel.setFocus(Qt::ShortcutFocusReason);
    desk.type("Oak");
    desk.press(Qt::Key_Tab);
    desk.press(Qt::Key_Space);
    desk.settle();
    CHECK(desk.node(tree).name == "Oak");
    CHECK_FALSE(desk.node(tree).get<bool>(Field::Visible));
}

TEST_CASE("a typed sum is one step, and Tab leads to the next number") {
    Inspector desk;
    desk.click(&desk.field("Position X"));
    for (const char* typed : {"2*1.5", "0,25", "50 cm", "45"}) {
        desk.type(typed);
        desk.press(Qt::Key_Tab);
    }
    CHECK(desk.text("Position X") == "3");
    desk.settle();
    CHECK(desk.position(tree) == glm::vec3(3, 0.25, 0.5));
    CHECK(desk.text("Rotation X") == "45°");
    CHECK(desk.steps() == 4);
}

TEST_CASE("what cannot be a value is refused in place") {
    Inspector desk;
    desk.enter("Position X", "1/0");
    CHECK(desk.says("divides by zero"));
    CHECK(desk.text("Position X") == "1/0");
    desk.press(Qt::Key_Escape);
    CHECK(desk.text("Position X") == "0");
    CHECK_FALSE(desk.says("divides by zero"));
    desk.enter("Colour", "#12");
    CHECK(desk.says("is not a colour"));
    CHECK(desk.steps() == 0);

    desk.enter("Metallic", "5");
    CHECK(desk.node(tree).get<float>(Field::Metallic) == 1);
    CHECK(desk.says("Metallic goes from 0 to 1."));
}

TEST_CASE("scrubbing is a preview until its release") {
    Inspector desk;
    desk.drag(&desk.field("Position X"), {20, 10}, {120, 10});
    CHECK(desk.drawn(tree).transform.position.x == 1);
    CHECK(desk.model.waitingCount() == 0);
    SECTION("which makes one step, and keeps what Ben did meanwhile") {
        desk.asBen(moving(tree, {0, 4, 0}));
        desk.release();
        CHECK(desk.position(tree) == glm::vec3(1, 4, 0));
        CHECK(desk.steps() == 2);
    }
    SECTION("or Escape") {
        desk.press(Qt::Key_Escape);
        desk.release();
        CHECK(desk.drawn(tree).transform.position.x == 0);
        CHECK(desk.text("Position X") == "0");
        CHECK(desk.steps() == 0);
    }
    SECTION("and does nothing if Ben deletes the node") {
        desk.asBen(Delete{{tree}});
        desk.release();
        CHECK(desk.steps() == 1);
        CHECK(desk.says("Environment"));
    }
    CHECK_FALSE(desk.workspace.previews().isShowing());
}

TEST_CASE("arrow keys step a number without waiting for the room") {
    Inspector desk;
    desk.click(&desk.field("Position Y"));
    for (int press = 0; press < 10; ++press) {
        desk.press(Qt::Key_Up);
    }
    desk.settle();
    CHECK(desk.position(tree).y == 1);
    desk.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(desk.text("Position Y") == "0.9");
}

TEST_CASE("a field is reset by its button, or by emptying it") {
    Inspector desk;
    CHECK_FALSE(desk.find("Reset Roughness"));
    desk.enter("Roughness", "10%");
    desk.enter("Scale X", "3");
    desk.enter("Scale Y", "2");
    desk.click(desk.find("Reset Roughness"));
    desk.enter("Scale X", "");
    CHECK(desk.node(tree).others.isEmpty());
    CHECK(desk.node(tree).transform.scale == glm::vec3(1, 2, 1));
}

TEST_CASE("what is being typed outlasts Ben's Edits") {
    Scene scene = street();
    scene.put(share(box(4, "Tree", noKey, {.position = {7, 8, 9}})));
    SoloModel rejoined(scene);
    Inspector desk;
    desk.click(&desk.field("Position X"));
    desk.type("1");
    SECTION("to the same field") {
        desk.asBen(moving(tree, {7, 8, 9}));
    }
    SECTION("that delete the node and bring it back") {
        desk.asBen(moving(tree, {7, 8, 9}));
        desk.asBen(Delete{{tree}});
        CHECK(desk.says("has been deleted"));
        desk.asBen(undoing(desk.workspace.model().history));
        CHECK_FALSE(desk.says("has been deleted"));
    }
    SECTION("and a rejoin") {
        desk.workspace.setModel(rejoined);
    }
    desk.type("2");
    CHECK(desk.text("Position Y") == "8");
    desk.press(Qt::Key_Return);
    CHECK(desk.workspace.draft().scene.find(tree)->transform.position == glm::vec3(12, 8, 9));
}

TEST_CASE("typing into a node that Ben takes away changes nothing else") {
    Inspector desk;
    desk.asAda(Add{{share(box(9, "Crate"))}});
    desk.click(&desk.field("Name"));
    desk.type("B");
    desk.asBen(undoing(desk.workspace.model().history));
    desk.type("ah");
    desk.press(Qt::Key_Return);
    desk.settle();
    CHECK(desk.workspace.scene().digest() == street().digest());
    CHECK(desk.notices.last() == "Nothing was changed: what you were editing has been deleted.");
    CHECK(desk.says("Environment"));
    CHECK_FALSE(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
}

TEST_CASE("what was typed goes to the node that it was typed for") {
    Inspector desk;
    desk.click(&desk.field("Position X"));
    desk.type("4");
    desk.select({bench});
    desk.panel.setFocus();
    desk.settle();
    CHECK(desk.position(tree).x == 4);
    CHECK(desk.position(bench).x == 0);
    CHECK(desk.text("Name") == "Bench");
}

TEST_CASE("what is typed straight after Ctrl+D goes to the copy") {
    Inspector desk;
    desk.click(&desk.field("Name"));
    desk.pressAtOnce({Qt::CTRL | Qt::Key_D, Qt::Key_O, Qt::Key_A, Qt::Key_K, Qt::Key_Return});
    desk.settle();
    CHECK(desk.hierarchy() == "House(Door Roof) Tree oak Bench");
}

TEST_CASE("the colour picker previews, and closing it is one step") {
    Inspector desk;
    desk.click(desk.find("Pick Colour"));
    for (Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Right, Qt::Key_Right}) {
        desk.press(key);
    }
    const Value tried = desk.drawn(tree).value(Field::Color);
    CHECK(desk.text("Colour") == "#f4c542");
    const bool isKept = GENERATE(true, false);
    desk.press(isKept ? Qt::Key_Return : Qt::Key_Escape);
    desk.settle();
    CHECK(desk.steps() == (isKept ? 1 : 0));
    CHECK((desk.drawn(tree).value(Field::Color) == tried) == isKept);
}

} // namespace diorama::test
