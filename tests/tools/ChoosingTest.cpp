#include "tests/tools/Hand.h"

namespace diorama::test {

TEST_CASE("a click selects, Shift and Ctrl toggle, and a click on nothing lets go") {
    Hand hand;
    hand.click(hand.pixelOf("Left"));
    hand.modifiers = GENERATE(Qt::ShiftModifier, Qt::ControlModifier);
    hand.click(hand.pixelOf("Right"));
    hand.click({20, 20});
    CHECK(hand.selected() == "Left, Right");
    hand.click(hand.pixelOf("Left"));
    CHECK(hand.selected() == "Right");
    hand.modifiers = {};
    hand.click({20, 20});
    CHECK(hand.selected().isEmpty());
}

TEST_CASE("a box takes what is in it, but not the floor under that") {
    Scene scene = crates();
    scene.put(share(ofKind(Kind::Plane, box(4, "Floor", noKey, {.scale = {60, 1, 60}}))));
    Hand hand(scene);
    hand.run("tool.select");
    const auto boxAround = [&](const QString& from, const QString& to) {
        hand.drag(hand.pixelOf(from) - QPointF(50, 50), hand.pixelOf(to) + QPointF(50, 50));
    };
    boxAround("Left", "Middle");
    CHECK(hand.selected() == "Left, Middle");
    hand.modifiers = Qt::ShiftModifier;
    boxAround("Right", "Right");
    hand.modifiers = Qt::ControlModifier;
    boxAround("Left", "Left");
    CHECK(hand.selected() == "Middle, Right");
}

TEST_CASE("a click takes a whole group, and each double click goes one further in") {
    Hand hand(sceneOf({ofKind(Kind::Group, box(1, "Street")), ofKind(Kind::Group, box(2, "House", Key{1})),
                       boxAt(3, "Door", {-2, 0.5, 0}, Key{2}), boxAt(4, "Wall", {2, 0.5, 0}, Key{2})}));
    hand.click(hand.pixelOf("Door"));
    CHECK(hand.selected() == "Street");
    hand.doubleClick(hand.pixelOf("Door"));
    CHECK(hand.selected() == "House");
    hand.doubleClick(hand.pixelOf("Door"));
    CHECK(hand.selected() == "Door");
    hand.click(hand.pixelOf("Wall"));
    CHECK(hand.selected() == "Wall");
    hand.tap(Qt::Key_Escape);
    hand.click(hand.pixelOf("Wall"));
    CHECK(hand.selected() == "Street");
}

TEST_CASE("hovering highlights what a click would take, and otherwise draws nothing anew") {
    Hand hand;
    int redraws = 0;
    QObject::connect(&hand.tools, &ToolController::overlayChanged, [&] { ++redraws; });
    hand.moveTo({20, 20});
    hand.moveTo(hand.pixelOf("Left"));
    CHECK(hand.workspace.view().hover() == Key{1});
    hand.send(QEvent(QEvent::Leave));
    CHECK(hand.workspace.view().hover() == noKey);
    CHECK(redraws == 0);
}

TEST_CASE("a right click selects what is under it, keeps a selection that has it, and asks for the menu") {
    Hand hand;
    QStringList menus;
    QObject::connect(&hand.tools, &ToolController::contextMenuRequested,
                     [&] { menus.append(hand.selected()); });
    hand.select({"Left", "Right"});
    hand.click(hand.pixelOf("Left"), Qt::RightButton);
    hand.click(hand.pixelOf("Middle"), Qt::RightButton);
    CHECK(menus.join("; ") == "Left, Right; Middle");
}

TEST_CASE("the hint follows the tool and the gesture") {
    Hand hand;
    QStringList hints{hand.workspace.notices().hint()};
    hand.click(hand.pixelOf("Middle"));
    for (const char* key : {"q", "w", "e", "r", "g"}) {
        hand.type(key);
        hints.append(hand.workspace.notices().hint());
    }
    CHECK(hints.removeDuplicates() == 0);
    CHECK_FALSE(hints.contains(QString()));
}

TEST_CASE("no two actions share a shortcut") {
    Hand hand;
    hand.workspace.view().setSettings({.usesBlenderKeys = GENERATE(false, true)});
    CHECK(hand.workspace.actions().clashes().join('\n').isEmpty());
    hand.workspace.actions().add({"clashing", "Clashing", {}, "F9; Ctrl+Y", "", [] {}});
    CHECK(hand.workspace.actions().clashes().join('\n') == "Ctrl+Y: edit.redo, clashing");
}

} // namespace diorama::test
