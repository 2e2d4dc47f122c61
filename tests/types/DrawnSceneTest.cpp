#include "core/evaluate/markers/DrawnScene.h"

#include "core/authoring/Extent.h"
#include "core/authoring/blockout/Sides.h"
#include "core/evaluate/markers/Volumes.h"
#include "core/evaluate/solids/ShapeGeometry.h"
#include "core/scene/Hierarchy.h"
#include "tests/types/Dungeon.h"

#include <random>

namespace diorama::test {
namespace {

constexpr Key ogre{30};

/// The Enemy's model has a body with a hole in it, a lamp, and a marker that is itself an Enemy.
Scene dungeonWithOgre() {
    Scene scene = dungeon();
    for (const Node& node : {Node{ogre, Kind::Prefab, "Ogre"}, box(31, "Body", ogre),
                             box(32, "Hole", Key{31}, {{0.5, 0, 0}}).with(Field::Cut, true),
                             Node{Key{33}, Kind::PointLight, "Torch", ogre, 2},
                             Node{Key{34}, Kind::Marker, "Pet", ogre, 3}.with(Field::Type, enemyType),
                             scene.find(enemyType)->with(Field::Model, ogre)}) {
        scene.put(share(node));
    }
    return scene;
}

Scene drawnAfresh(const Scene& stored, const HiddenNodes& hidden = {}) {
    DrawnScene drawn;
    drawn.follow(Evaluator(stored), hidden, true);
    return drawn.scene();
}

Scene withTrigger(const QString& form, glm::vec3 size) {
    return sceneOf({Node{trigger, Kind::Volume, "Trigger"}.with(Field::Form, form).with(Field::Size, size)});
}

} // namespace

TEST_CASE("a marker shows only the surfaces of its type's model, and only where it is drawn") {
    const Scene stored = dungeonWithOgre();
    const Scene drawn = drawnAfresh(stored);
    CHECK(shownScene(stored).drawnChildren(orc).isEmpty());
    CHECK(drawn.size() == shownScene(stored).size() + 2);
    REQUIRE(showsTypeModel(drawn, orc));
    const Node& body = *drawn.find(drawn.drawnChildren(drawn.drawnChildren(orc).at(0)).at(0));
    CHECK(body.name == "Body");
    REQUIRE(geometryOf(body));
    CHECK(geometryOf(body)->mesh().bounds.max.x == Approx(0));
    CHECK(isOfTypeModel(drawn, body.key));
    CHECK(ownerOf(drawn, body.key) == orc);
    CHECK_FALSE(isOfTypeModel(drawn, orc));
}

TEST_CASE("following any changes draws what starting afresh does") {
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    const auto isOneIn = [&](unsigned count) { return random() % count == 0; };
    Scene stored = dungeonWithOgre();
    HiddenNodes hidden;
    Evaluator evaluator;
    DrawnScene drawn;
    for (int step = 0; step < 200; ++step) {
        const Node marker{Key{100 + random() % 5}, Kind::Marker, "M", noKey, 9, {{float(step), 0, 0}}};
        switch (random() % 6) {
        case 0:
            stored.remove(marker.key);
            break;
        case 1:
            stored.put(share(stored.find(enemyType)->with(Field::Model, isOneIn(3) ? noKey : ogre)));
            break;
        case 2:
            stored.put(share(box(35, "Club", ogre, marker.transform).with(Field::Visible, isOneIn(2))));
            break;
        case 3:
            hidden = {isOneIn(5), isOneIn(3), isOneIn(4) ? QSet{enemyType} : QSet<Key>()};
            break;
        default:
            stored.put(share(marker.with(Field::Type, isOneIn(3) ? triggerType : enemyType)));
        }
        evaluator.follow(stored);
        drawn.follow(evaluator, hidden, true);
        CAPTURE(step);
        REQUIRE(drawn.scene().digest() == drawnAfresh(stored, hidden).digest());
    }
}

TEST_CASE("moving a marker leaves the nodes of its model alone") {
    Scene stored = dungeonWithOgre();
    Evaluator evaluator(stored);
    DrawnScene drawn;
    drawn.follow(evaluator, {}, true);
    const Scene before = drawn.scene();
    stored.put(share(stored.find(orc)->with(Field::Position, glm::vec3(1, 2, 3))));
    evaluator.follow(stored);
    drawn.follow(evaluator, {}, true);
    CHECK(difference(before, drawn.scene()).size() == 1);
}

TEST_CASE("each copy along a path has a trigger that opens the door of that copy") {
    Dungeon dungeon;

    const Key prefab = dungeon.ada.makePrefab({door, trigger}, "Gate");
    Scene stored = dungeon.ada.model.scene;
    constexpr Key path{50};
    stored.put(share(
        Node{path, Kind::Path, "Path", noKey, 9}.with(Field::Repeat, prefab).with(Field::Spacing, 5.0F)));
    stored.put(share({Key{51}, Kind::Point, "A", path, 1}));
    stored.put(share({Key{52}, Kind::Point, "B", path, 2, {{10, 0, 0}}}));
    const Scene shown = shownScene(stored);
    int triggers = 0;
    for (const NodeRef& node : shown.nodes()) {
        if (isGenerated(node->key) && node->kind == Kind::Volume) {
            ++triggers;
            const Node* target = shown.find(referencesFrom(shown, *node).at(0).target);
            REQUIRE(target);
            CHECK(target->name == "Door");
            CHECK(target->parent == node->parent);
        }
    }
    CHECK(triggers == 3);
}

TEST_CASE("a sphere volume has one diameter, however it is resized") {
    Builder ada(1, Model::startingFrom(withTrigger("sphere", {1, 4, 2})));
    CHECK(sizeOfVolume(ada.at("Trigger")) == glm::vec3(4));
    CHECK(extentOf(ada.shown(), {trigger}).max == glm::dvec3(2));

    ada(movingSides(ada.shown(), {{trigger, 0, 1}}, 2));
    CHECK(ada.at("Trigger").get<glm::vec3>(Field::Size) == glm::vec3(6));
    CHECK(extentOf(ada.shown(), {trigger}).min == glm::dvec3(-2, -3, -3));

    ada(resizing(ada.shown(), {{trigger, {6, 6, 1}}}));
    CHECK(ada.at("Trigger").get<glm::vec3>(Field::Size) == glm::vec3(1));
    CHECK(extentOf(ada.shown(), {trigger}).min == glm::dvec3(0.5, -3, -0.5));
}

TEST_CASE("two people who move different faces of a volume while apart both get their way") {
    Street street;
    street.ada.model = Model::startingFrom(withTrigger("box", {2, 2, 2}));
    street.part();
    street.ada(movingSides(street.ada.shown(), {{trigger, 0, 1}}, 1));
    street.ben(movingSides(street.ben.shown(), {{trigger, 2, -1}}, 3));
    CHECK(street.merge(GENERATE(true, false)).isEmpty());
    const Bounds extent = extentOf(street.ada.shown(), {trigger});
    CHECK(extent.min == glm::dvec3(-1, -1, -4));
    CHECK(extent.max == glm::dvec3(2, 1, 1));
}

} // namespace diorama::test
