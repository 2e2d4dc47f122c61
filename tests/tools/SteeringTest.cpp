#include "tests/support/Eventually.h"
#include "tests/tools/Hand.h"
#include "ui/workspace/People.h"

namespace diorama::test {
namespace {

constexpr Key eyeKey{3};

/// Looks through a camera at 0 1 8, which lies in a group that is turned and moved.
struct Pilot : Hand {
    Pilot()
        : Hand(sceneOf(
              {boxAt(1, "Crate", {0, 1, 0}),
               ofKind(Kind::Group, box(2, "Rig", noKey, {{0, 1, 0}, rotationFromDegrees({0, 90, 0})})),
               ofKind(Kind::Camera,
                      box(3, "Eye", Key{2}, {{-8, 0, 0}, rotationFromDegrees({0, -90, 0})}))})) {
        camera().setSize({800, 600});
        run("view.throughCamera");
    }

    bool isSteering() { return action("view.steerCamera").isChecked(); }
    QString stored() const { return spelled(worldMatrix(scene(), eyeKey)[3]); }
};

} // namespace

TEST_CASE("navigating leaves a scene camera where it is, unless it is being steered") {
    Pilot hand;
    hand.drag({400, 300}, {500, 320}, Qt::MiddleButton);
    CHECK(hand.camera().sceneCamera() == noKey);
    CHECK(hand.steps() == 0);

    hand.run("view.steerCamera");
    CHECK(hand.shows("Steering Eye: Ctrl+0 stops"));
    hand.run("view.throughCamera");
    hand.run("view.throughCamera");
    CHECK_FALSE(hand.isSteering());
    hand.scroll({0, 120});
    hand.room.settle();
    CHECK(hand.steps() == 0);
    CHECK(hand.stored() == "0 1 8");
}

TEST_CASE("a steered camera goes where the view would have gone, in one step that others see coming") {
    const auto [button, modifier] = GENERATE(
        std::pair(Qt::MiddleButton, Qt::NoModifier), std::pair(Qt::MiddleButton, Qt::ShiftModifier),
        std::pair(Qt::MiddleButton, Qt::ControlModifier), std::pair(Qt::RightButton, Qt::NoModifier));
    Pilot free;
    Pilot hand;
    hand.run("view.steerCamera");
    Motion told;
    QObject::connect(&hand.workspace.people(), &People::dragged,
                     [&told](const QList<Key>& keys, bool, const Motion& motion) {
                         CHECK(keys == QList{eyeKey});
                         told = motion;
                     });
    for (Pilot* each : {&free, &hand}) {
        each->modifiers = modifier;
        each->press({400, 300}, button);
        each->moveTo({450, 280});
        each->moveTo({520, 340});
    }
    const Viewpoint wanted = free.camera().viewpoint();
    CHECK(hand.steps() == 0);
    CHECK(glm::distance(glm::dvec3(0, 1, 8) + told.offset, wanted.eye()) < 1e-4);
    CHECK(areClose(hand.matrix("Eye"), glm::inverse(wanted.viewMatrix())));

    hand.release(button);
    CHECK(hand.steps() == 1);
    CHECK(hand.isSteering());
    CHECK(areClose(worldMatrix(hand.scene(), eyeKey), glm::inverse(wanted.viewMatrix())));
    CHECK(glm::distance(hand.camera().viewpoint().target, wanted.target) < 1e-4);

    hand.run("edit.undo");
    CHECK(spelled(hand.camera().viewpoint().eye()) == "0 1 8");
    CHECK(spelled(hand.camera().viewpoint().forward()) == "0 0 -1");
}

TEST_CASE("a few notches of the wheel steer in one step") {
    Pilot hand;
    hand.run("view.steerCamera");
    hand.moveTo({400, 300});
    for (int notch = 0; notch < 3; ++notch) {
        hand.scroll({0, 120});
    }
    // Each notch leaves e^-0.18 of the 7.5 m to the crate.
    CHECK(hand.where("Eye") == "0 1 4.871");
    CHECK(eventually([&] {
        hand.room.settle();
        return hand.steps() == 1;
    }));
    CHECK(hand.stored() == "0 1 4.871");
}

TEST_CASE("zooming a steered orthographic camera changes its height, and not its place") {
    Pilot hand;
    hand.room.editAsOther(Set{{eyeKey}, Field::ViewHeight, 10.0F});
    hand.run("view.steerCamera");
    hand.moveTo({400, 300});
    hand.scroll({0, 120});
    hand.run("view.steerCamera");
    CHECK(hand.scene().find(eyeKey)->get<float>(Field::ViewHeight) == Approx(10 * std::exp(-0.18)));
    CHECK(hand.stored() == "0 1 8");
}

TEST_CASE("steering changes nothing if it is cancelled, or the camera is locked or deleted") {
    Pilot hand;
    hand.run("view.steerCamera");
    hand.press({400, 300}, Qt::MiddleButton);
    hand.moveTo({500, 300});
    SECTION("Escape") {
        hand.tap(Qt::Key_Escape);
        hand.release(Qt::MiddleButton);
        CHECK(hand.steps() == 0);
        CHECK(spelled(hand.camera().viewpoint().eye()) == "0 1 8");
    }
    SECTION("locked") {
        hand.room.editAsOther(Set{{Key{2}}, Field::Locked, true});
        hand.release(Qt::MiddleButton);
        CHECK(spelled(hand.camera().viewpoint().eye()) == "0 1 8");
        hand.run("view.steerCamera");
        hand.notices.clear();
        hand.run("view.steerCamera");
        CHECK_FALSE(hand.isSteering());
        CHECK(hand.lastNotice().startsWith("“Rig” is locked"));
    }
    SECTION("deleted") {
        hand.room.editAsOther(Delete{{eyeKey}});
        hand.moveTo({520, 300});
        hand.release(Qt::MiddleButton);
        CHECK(hand.steps() == 1);
        CHECK_FALSE(hand.isSteering());
    }
    CHECK_FALSE(hand.workspace.previews().isShowing());
}

TEST_CASE("a camera's whole frame is shown in a view of any shape") {
    Pilot hand;
    hand.room.editAsOther(
        Batch{{Set{{eyeKey}, Field::FieldOfView, 90.0F}, Set{{eyeKey}, Field::Aspect, 2.0F}}});
    const auto [size, frame] = GENERATE(std::pair(QSizeF(800, 600), QRectF(0, 100, 800, 400)),
                                        std::pair(QSizeF(1000, 300), QRectF(200, 0, 600, 300)));
    hand.camera().setSize(size);

    // One metre ahead, it sees one metre up and two to the side.
    CHECK(QLineF(hand.pixelOf({-2, 2, 7}), frame.topLeft()).length() < 0.01);
    CHECK(QLineF(hand.pixelOf({2, 0, 7}), frame.bottomRight()).length() < 0.01);
    const Overlay overlay = hand.tools.overlay();
    CHECK(std::ranges::count(overlay.lines, frame.topLeft() + QPointF(1, 1), &Overlay::Line::from) == 1);
}

} // namespace diorama::test
