#include "tests/tools/Hand.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/navigate/AxisWidget.h"
#include "ui/tools/navigate/FlyCamera.h"

namespace diorama::test {

TEST_CASE("the middle button and Alt-drag orbit, with a level horizon") {
    Hand hand;
    const Viewpoint before = hand.camera().viewpoint();
    const Qt::MouseButton button = GENERATE(Qt::MiddleButton, Qt::LeftButton);
    hand.modifiers.setFlag(Qt::AltModifier, button == Qt::LeftButton);
    hand.press({100, 100}, button);
    hand.moveTo({300, 900});
    CHECK(hand.tools.isNavigating());
    hand.release(button);

    const Viewpoint& after = hand.camera().viewpoint();
    CHECK_FALSE(hand.tools.isNavigating());
    CHECK(spelled(after.target) == spelled(before.target));
    CHECK(spelled(after.forward()) == "0 -1 0");
    CHECK(after.right().y == Approx(0).margin(1e-9));
    CHECK(hand.steps() == 0);
}

TEST_CASE("panning and zooming keep what is under the cursor under it") {
    Hand hand;
    hand.camera().setOrthographic(GENERATE(false, true));
    const glm::dvec3 top(3, 1, 0);
    hand.modifiers = Qt::ShiftModifier;
    hand.drag(hand.pixelOf(top), {200, 150}, Qt::MiddleButton);
    CHECK(lengthOf(hand.pixelOf(top) - hand.cursor) < 0.01);

    hand.modifiers = {};
    const double before = hand.camera().metresPerPixel(top);
    for (int notch = 0; notch < 30; ++notch) {
        hand.scroll({0, 120});
    }
    CHECK(lengthOf(hand.pixelOf(top) - hand.cursor) < 0.01);
    CHECK(hand.camera().metresPerPixel(top) < before / 100);
}

TEST_CASE("two fingers orbit, pan with Shift, and pinch to zoom") {
    Hand hand;
    const Viewpoint& view = hand.camera().viewpoint();
    hand.moveTo({480, 300});
    hand.scroll({100, 0}, Qt::ScrollUpdate);
    CHECK(spelled(view.right()) == "1 0 0");

    hand.modifiers = Qt::ShiftModifier;
    hand.scroll({40, 0}, Qt::ScrollUpdate);
    CHECK(view.target.x < -0.3);
    hand.send(QNativeGestureEvent(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2,
                                  hand.cursor, hand.cursor, hand.cursor, std::log(2), {}));
    CHECK(view.distance == Approx(5));
}

TEST_CASE("the right button looks around from where one stands, and Escape goes back") {
    Hand hand;
    const Viewpoint before = hand.camera().viewpoint();
    hand.press({400, 300}, Qt::RightButton);
    hand.moveTo({575, 175});
    CHECK(spelled(hand.camera().viewpoint().eye()) == spelled(before.eye()));
    CHECK(spelled(hand.camera().viewpoint().forward()) == "0 0 -1");
    hand.tap(Qt::Key_Escape);
    hand.release(Qt::RightButton);
    CHECK(hand.camera().viewpoint() == before);
}

TEST_CASE("flying goes where the keys point, and faster after the wheel") {
    Desk desk;
    const Viewpoint before = desk.camera().viewpoint();
    FlyCamera flight(desk.workspace, {});
    const auto flown = [&](Qt::Key key) {
        const glm::dvec3 start = desk.camera().viewpoint().eye();
        flight.handleKey(QKeyEvent(QEvent::KeyPress, key, {}));
        flight.advance(1);
        flight.handleKey(QKeyEvent(QEvent::KeyRelease, key, {}));
        flight.advance(1);
        return spelled(desk.camera().viewpoint().eye() - start);
    };
    CHECK(flown(Qt::Key_W) == spelled(before.forward() * 6.0));
    CHECK(flown(Qt::Key_A) == spelled(before.right() * -6.0));
    flight.scroll(1);
    CHECK(flown(Qt::Key_E) == "0 7.5 0");
}

TEST_CASE("keys that fly are no shortcuts, even while they repeat after the button is let go") {
    Hand hand;
    int menus = 0;
    QObject::connect(&hand.tools, &ToolController::contextMenuRequested, [&] { ++menus; });
    hand.press({400, 100}, Qt::RightButton);
    hand.keyDown(Qt::Key_A);
    hand.release(Qt::RightButton);
    hand.keyDown(Qt::Key_A, true);
    hand.keyUp(Qt::Key_A);
    // A repeat that Qt has not marked as one.
    hand.keyDown(Qt::Key_A);
    hand.keyUp(Qt::Key_A);
    CHECK(hand.selected().isEmpty());
    CHECK(menus == 0);

    hand.tap(Qt::Key_A);
    CHECK(hand.selected() == "Left, Middle, Right");
}

TEST_CASE("a click on the axis widget looks from that side, and the next from the other") {
    Hand hand;
    const AxisWidget widget(hand.camera());
    hand.click(widget.endOf({1, 0, 0}));
    CHECK(spelled(hand.camera().viewpoint().forward()) == "-1 0 0");
    CHECK(hand.shows("Right View"));
    hand.click(widget.endOf({1, 0, 0}));
    CHECK(spelled(hand.camera().viewpoint().forward()) == "1 0 0");
}

} // namespace diorama::test
