#include "tests/support/Land.h"
#include "tests/tools/Hand.h"
#include "ui/tools/settle/SettleGesture.h"
#include "ui/workspace/OpenedPrefabs.h"

namespace diorama::test {
namespace {

Scene cratesInTheAir() {
    return sceneOf({boxAt(1, "Low", {0, 2, 0}), boxAt(2, "High", {0, 4, 0}),
                    Node{Key{3}, Kind::Group, "Yard", noKey, 3, {{10, 1, 0}}}});
}

/// The test is the gesture's clock.
struct Settler : Hand {
    using Hand::Hand;

    void begin(const QList<Key>& keys) {
        tools.begin([&](QPointF) {
            auto made = std::make_unique<SettleGesture>(workspace, tools,
                                                        Settling::begin(workspace.shown(), keys, {}).value());
            gesture = made.get();
            return made;
        });
    }

    bool isSettling() const { return workspace.notices().hint().startsWith("Settling"); }

    void fallUntilBelow(const QString& name, double height) {
        while (matrix(name)[3].y >= height) {
            REQUIRE(isSettling());
            gesture->advance(0.02);
        }
    }

    void waitForRest() {
        while (isSettling()) {
            lastPreview = shown();
            gesture->advance(0.02);
        }
        room.settle();
    }

    SettleGesture* gesture = nullptr;
    Scene lastPreview;
};

} // namespace

TEST_CASE("Settle begins from its key, and tells of what cannot fall") {
    Settler ada(cratesInTheAir());
    ada.select({"Yard"});
    ada.run("object.settle");
    CHECK(!ada.isSettling());
    CHECK(ada.lastNotice().contains("only shapes and models"));
    ada.select({"Low"});
    ada.modifiers = Qt::ShiftModifier;
    ada.tap(Qt::Key_End);
    CHECK(ada.isSettling());
}

TEST_CASE("settling is a preview until it ends by itself, as one step") {
    Settler ada(cratesInTheAir());
    ada.begin({Key{1}, Key{2}});
    ada.fallUntilBelow("High", 3);
    CHECK(ada.steps() == 0);
    ada.waitForRest();
    CHECK(ada.steps() == 1);
    CHECK(!ada.workspace.previews().isShowing());
    CHECK(ada.matrix("High")[3].y == Approx(1.5).margin(0.002));
    ada.run("edit.undo");
    CHECK(ada.scene().digest() == cratesInTheAir().digest());
}

TEST_CASE("a click or Enter stops settling where it is") {
    Settler ada(cratesInTheAir());
    ada.begin({Key{1}, Key{2}});
    ada.fallUntilBelow("High", 3.5);
    const QString shown = ada.where("High");
    GENERATE(true, false) ? ada.click({5, 5}) : ada.tap(Qt::Key_Return);
    CHECK(!ada.isSettling());
    CHECK(ada.steps() == 1);
    CHECK(ada.where("High") == shown);
}

TEST_CASE("Escape, a right click and a loss of focus cancel settling") {
    Settler ada(cratesInTheAir());
    ada.begin({Key{1}, Key{2}});
    ada.fallUntilBelow("High", 3.5);
    SECTION("Escape") {
        ada.tap(Qt::Key_Escape);
    }
    SECTION("a right click") {
        ada.click({5, 5}, Qt::RightButton);
    }
    SECTION("the focus") {
        ada.send(QFocusEvent(QEvent::FocusOut));
    }
    ada.room.settle();
    CHECK(!ada.isSettling());
    CHECK(ada.steps() == 0);
    CHECK(ada.where("High") == "0 4 0");
}

TEST_CASE("settling goes on when someone else changes a prop") {
    Settler ada(cratesInTheAir());
    ada.begin({Key{1}, Key{2}});
    ada.fallUntilBelow("High", 3.5);
    double height = 0;
    SECTION("deleted") {
        ada.room.editAsOther(Delete{{Key{1}}});
        ada.waitForRest();
        height = 0.5;
    }
    SECTION("moved, it stays there and is in the way") {
        ada.room.editAsOther(Place{{{Key{1}, glm::vec3(0, 1.25, 0)}}});
        ada.waitForRest();
        CHECK(ada.where("Low") == "0 1.25 0");
        height = 2.25;
    }
    SECTION("reparented, it falls on") {
        ada.room.editAsOther(Reparent{Key{3}, {{Key{2}, 1, Transform{{-10, 3, 0}}}}});
        ada.waitForRest();
        CHECK(ada.node("High").parent == Key{3});
        height = 1.5;
    }
    CHECK(ada.matrix("High")[3].y == Approx(height).margin(0.002));
    CHECK(ada.matrix("High")[3].x == Approx(0).margin(0.05));
    CHECK(ada.steps() == 2);
}

TEST_CASE("a part of an instance settles as an override, and in an opened prefab for all instances") {
    const Node prefab{Key{10}, Kind::Prefab, "Load"};
    const auto instance = [&](quint64 key, float x) {
        return ofKind(Kind::Instance, boxAt(key, "Load", {x, 1, 0})).with(Field::Prefab, prefab.key);
    };
    Settler ada(
        sceneOf({prefab, boxAt(11, "Crate", {0, 3, 0}, prefab.key), instance(20, 0), instance(21, 5)}));
    const bool isOpened = GENERATE(false, true);
    if (isOpened) {
        openPrefabAt(ada.workspace, Key{20});
    }
    const auto crateOf = [&](quint64 key) { return ada.shown().children(Key{key}).first(); };
    ada.begin({crateOf(20)});
    ada.waitForRest();
    CHECK(ada.steps() == 1);
    CHECK(worldMatrix(ada.shown(), crateOf(20))[3].y == Approx(0.5).margin(0.002));
    CHECK(worldMatrix(ada.shown(), crateOf(21))[3].y == Approx(isOpened ? 0.5 : 4).margin(0.002));
}

TEST_CASE("what stays on the ground ends where it fell") {
    const auto riding = [](const Node& node, float offset) {
        return node.with(Field::OnGround, true).with(Field::GroundOffset, offset);
    };
    Node terrain = flatTerrain(32);
    terrain.transform.position.y = 7;
    const Transform tilted{{6, 0, 0}, rotationFromDegrees({0, 0, 25})};
    Settler ada(sceneOf({terrain, riding(boxAt(1, "Low", {}), 2), riding(boxAt(2, "High", {}), 4),
                         Node{Key{3}, Kind::Group, "Load", noKey, 3, tilted},
                         riding(boxAt(4, "Inside", {}, Key{3}), 3)}));
    ada.begin({Key{1}, Key{2}, Key{3}});
    ada.waitForRest();
    for (const auto& [name, height] : {std::pair{"Low", 7.5}, {"High", 8.5}, {"Inside", 7.5}}) {
        CHECK(ada.matrix(name)[3].y == Approx(height).margin(0.003));
        CHECK(glm::distance(ada.matrix(name)[3], worldMatrix(ada.lastPreview, ada.key(name))[3]) < 0.002);
    }
    CHECK(ada.matrix("Inside")[3].x == Approx(6).margin(1));
    CHECK(ada.steps() == 1);
}

} // namespace diorama::test
