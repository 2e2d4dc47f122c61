// What is on the grid stays on it.
#include "core/authoring/blockout/Sides.h"
#include "tests/tools/Hand.h"

#include <random>

namespace diorama::test {
namespace {

Node sizedAt(quint64 key, const QString& name, glm::vec3 position, glm::vec3 size, Key parent = noKey) {
    return boxAt(key, name, position, parent).with(Field::Size, size);
}

Scene twoTiles() {
    return sceneOf({sizedAt(1, "A", {0, 0.05, 0}, {1, 0.1, 1}), sizedAt(2, "B", {1, 0.05, 0}, {1, 0.1, 1})});
}

QString baseOf(const Hand& hand, const QString& name) {
    return spelled(extentOf(hand.workspace, {hand.key(name)}).min);
}

} // namespace

TEST_CASE("a pair of tiles moves and turns from cell to cell") {
    Hand hand(twoTiles());
    hand.workspace.view().setSettings({.snapsToSteps = true, .moveStep = 1});
    hand.select({"A", "B"});
    SECTION("as they are") {}
    SECTION("in a group") {
        hand.run("object.group");
    }
    SECTION("as an instance") {
        const Node prefab{Key{10}, Kind::Prefab, "Pair"};
        hand.room.editAsOther(Delete{{Key{1}, Key{2}}});
        hand.room.editAsOther(
            AddResources{{share(prefab), share(sizedAt(11, "One", {-0.5, 0, 0}, glm::vec3(0.8), prefab.key)),
                          share(sizedAt(12, "Two", {0.5, 0, 0}, glm::vec3(0.8), prefab.key))}});
        hand.room.editAsOther(Add{{share(
            ofKind(Kind::Instance, boxAt(20, "Both", {0.5, 0.05, 0})).with(Field::Prefab, prefab.key))}});
        hand.select({"Both"});
    }
    const auto places = [&] {
        QStringList found;
        for (Key key : withDescendants(hand.shown(), hand.workspace.selection().keys())) {
            if (hand.shown().find(key)->kind == Kind::Box) {
                found.append(spelled(worldMatrix(hand.shown(), key)[3]));
            }
        }
        return found.join(", ");
    };
    hand.carry(alongX, {1.2, 0, 0});
    hand.release();
    CHECK(places() == "1 0.05 0, 2 0.05 0");

    hand.type("t");
    CHECK(places() == "1 0.05 0, 1 0.05 1");
    hand.run("object.turnBack");
    CHECK(places() == "1 0.05 0, 2 0.05 0");
    hand.type("tt");
    CHECK(places() == "2 0.05 0, 1 0.05 0");
    hand.type("gr90\n");
    CHECK(places() == "1 0.05 0, 1 0.05 1");
    hand.run("edit.repeat");
    CHECK(places() == "1 0.05 0, 2 0.05 0");
}

TEST_CASE("a turn is on the spot if nothing snaps, or the thing is off the grid") {
    Hand hand(sceneOf({sizedAt(1, "Bench", {1, 0.5, 0.5}, {2, 1, 1}), boxAt(2, "Crate", {0.13, 0.5, 3.27})}));
    hand.workspace.view().setSettings({.moveStep = 1});
    hand.select({"Bench"});
    hand.type("t");
    CHECK(hand.where("Bench") == "1 0.5 0.5");
    hand.select({"Crate"});
    hand.type("yt");
    CHECK(hand.where("Crate") == "0.13 0.5 3.27");
}

TEST_CASE("walls that were drawn along grid lines are turned onto grid lines") {
    Hand hand(sceneOf(
        {sizedAt(1, "Long", {1.6, 1, 0}, {3, 2, 0.2}), sizedAt(2, "Short", {3, 1, 1.1}, {0.2, 2, 2})}));
    hand.workspace.view().setSettings({.snapsToSteps = true, .moveStep = 1});
    hand.select({"Long", "Short"});
    hand.type("t");
    // About the middle of the cell at 2.5, 0.5.
    CHECK(hand.where("Long") == "3 1 -0.4");
    CHECK(hand.where("Short") == "1.9 1 1");
}

TEST_CASE("a wall's base moves in whole steps, or onto the grid") {
    const float base = GENERATE(0.0F, 0.13F);
    Hand hand(sceneOf({sizedAt(1, "Wall", {0, base + 1.35F, 0}, {4, 2.7, 0.2})}));
    hand.workspace.view().setSettings({.snapsToSteps = true});
    hand.select({"Wall"});
    hand.carry(alongY, {0, 0.95, 0});
    hand.release();
    CHECK(baseOf(hand, "Wall") == "-2 1 -0.1");
}

TEST_CASE("a new size leaves the base where it is, however the shape is turned, and its door too") {
    const auto [degrees, size, base] = GENERATE(table<glm::vec3, glm::vec3, QString>({
        {{0, 0, 0}, {4, 5, 1}, "-2 0 -0.5"},
        {{0, 90, 0}, {4, 5, 1}, "-0.5 0 -2"},
        {{180, 0, 0}, {4, 1, 1}, "-2 0 -0.5"},
        {{0, 0, 90}, {6, 3, 1}, "-1.5 -0.5 -0.5"},
        {{0, 0, 0}, {6, 3, 1}, "-3 0 -0.5"},
    }));
    Node wall = sizedAt(1, "Wall", {0, 1.5, 0}, {4, 3, 1});
    wall.transform.rotation = rotationFromDegrees(degrees);
    Hand hand(sceneOf({wall, sizedAt(2, "Door", {0, -0.5, 0}, {1, 2, 2}, wall.key).with(Field::Cut, true)}));
    const QString door = hand.where("Door");
    hand.room.editAsOther(resizing(hand.shown(), {{wall.key, size}}));
    CHECK(baseOf(hand, "Wall") == base);
    CHECK(hand.where("Door") == door);
}

TEST_CASE("boxes with their corners on the grid keep them there, whatever is done with snapping on") {
    std::mt19937 random(GENERATE(range(1U, 13U)));
    const auto upTo = [&](unsigned count) { return int(random() % count); };
    const float step = std::array{0.25F, 0.5F, 1.0F, 0.3F}[upTo(4)];
    Scene scene;
    for (quint64 key = 1; key <= 5; ++key) {
        const glm::vec3 cells{1 + upTo(4), 1 + upTo(4), 1 + upTo(4)};
        const glm::vec3 corner{upTo(7) - 3, upTo(3), upTo(7) - 3};
        scene.put(share(sizedAt(key, QString::number(key), (corner + cells / 2.0F) * step, cells * step)));
    }
    Hand hand(scene);
    hand.workspace.view().setSettings({.snapsToSteps = true, .moveStep = step});
    for (int round = 0; round < 30; ++round) {
        QList<Key> keys = hand.shown().children(noKey);
        keys.removeIf(
            [&, kept = keys[upTo(unsigned(keys.size()))]](Key key) { return key != kept && upTo(2); });
        hand.workspace.selection().set(keys);
        hand.camera().setViewpoint({.target = hand.frame().origin, .distance = 20});
        const int action = upTo(6);
        CAPTURE(round, action, step);
        if (action == 0) {
            hand.run(upTo(2) ? "object.group" : "object.ungroup");
        } else if (action == 1) {
            hand.carry({upTo(2) ? Handle::Shape::Axis : Handle::Shape::Plane, upTo(3)},
                       glm::dvec3{upTo(200) - 100, upTo(200) - 100, upTo(200) - 100} / 40.0);
            hand.release();
        } else if (action == 2) {
            hand.moveTo({480, 300});
            hand.type("g");
            hand.click({380.0 + upTo(200), 250.0 + upTo(100)});
        } else if (action == 3) {
            hand.type(QString("gr%1%2\n").arg(QChar(u'x' + upTo(3))).arg(90 * (upTo(7) - 3)));
        } else {
            const Scene before = hand.shown();
            hand.run("object.turn");
            if (action == 5) {
                upTo(2) ? hand.run("object.turnBack") : hand.type("ttt");
                for (Key key : keys) {
                    REQUIRE(areClose(worldMatrix(hand.shown(), key), worldMatrix(before, key)));
                }
            }
        }
        for (quint64 key = 1; key <= 5; ++key) {
            const glm::dvec3 corner = extentOf(hand.workspace, {Key{key}}).min / double{step};
            REQUIRE(glm::distance(corner, glm::round(corner)) < 1e-3);
        }
    }
    CHECK(hand.steps() > 15);
}

TEST_CASE("minus and plus halve and double the step, within its limits") {
    Hand hand;
    const auto step = [&] { return hand.workspace.view().settings().moveStep; };
    hand.type("--");
    CHECK(step() == 0.125);
    hand.type("+=+");
    CHECK(step() == 1);
    hand.type(QString(20, u'-'));
    CHECK(step() == 1.0 / 512);
}

} // namespace diorama::test
