#include "core/evaluate/Evaluator.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/evaluate/solids/ShapeGeometry.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"
#include "tests/support/Solids.h"

namespace diorama::test {
namespace {

constexpr Key wallKey{1};
constexpr double wallVolume = 4 * 3 * 0.2;

Node wall(quint64 key = 1) {
    return box(key, "Wall").with(Field::Size, glm::vec3(4, 3, 0.2));
}

/// A square metre, right through a wall.
Node opening(quint64 key, Key parent, float x = 0) {
    return box(key, "Door", parent, {{x, 0, 0}}).with(Field::Cut, true);
}

double volumeIn(const Scene& shown, Key key = wallKey) {
    const Node& node = *shown.find(key);
    const glm::vec3 stretch = stretchOf(node);
    return volumeOf(soupOf(*meshOfShape(node))) * stretch.x * stretch.y * stretch.z;
}

/// The square metres that are gone from the wall.
Approx openArea(const Scene& stored) {
    return Approx((wallVolume - volumeIn(shownScene(stored))) / 0.2).margin(1e-4);
}

} // namespace

TEST_CASE("a cut is taken out of the nearest shape above it, unless it is hidden") {
    const Node group{Key{2}, Kind::Group, "Windows", wallKey, 0, {{1, 0, 0}}};
    CHECK(openArea(sceneOf({wall(), opening(3, wallKey)})) == 1);
    CHECK(openArea(sceneOf({wall(), group, opening(3, group.key, 1)})) == 0.5);
    CHECK(openArea(sceneOf({wall(), opening(3, wallKey).with(Field::Visible, false)})) == 0);
    CHECK(openArea(sceneOf({wall(), group.with(Field::Visible, false), opening(3, group.key)})) == 0);

    const Scene framed = sceneOf({wall(), box(2, "Frame", wallKey), opening(3, Key{2}, 0.5)});
    CHECK(openArea(framed) == 0);
    CHECK(volumeIn(shownScene(framed), Key{2}) == Approx(0.5));
    CHECK(meshOfShape(*shownScene(framed).find(Key{3}))->parts.empty());
}

TEST_CASE("a cut in a cut leaves a bar standing") {
    const Node bar = opening(3, Key{2}).with(Field::Size, glm::vec3(0.1, 2, 2));
    CHECK(openArea(sceneOf({wall(), opening(2, wallKey), bar})) == 0.9);
}

TEST_CASE("a wall's size leaves its cuts as they are, and its scale does not count within it") {
    const Node wide = wall().with(Field::Size, glm::vec3(8, 3, 0.2)).with(Field::Scale, glm::vec3(5));
    const Scene shown = shownScene(sceneOf({wide, opening(2, wallKey)}));
    CHECK(volumeIn(shown) == Approx((24 - 1) * 0.2));
    CHECK(glm::distance(boundsOf(*shown.find(wallKey)).size(), {8, 3, 0.2}) < 1e-6);
}

TEST_CASE("each instance of a window prefab brings its opening, and follows the prefab") {
    const Node prefab{Key{10}, Kind::Prefab, "Window"};
    const auto instance = [&](quint64 key, float x) {
        return Node{Key{key}, Kind::Instance, "Window", wallKey, 0, {{x, 0, 0}}}.with(Field::Prefab,
                                                                                      prefab.key);
    };
    Scene stored = sceneOf({wall(), prefab, opening(11, prefab.key), instance(2, -1), instance(3, 1)});
    Evaluator evaluator(stored);
    CHECK(volumeIn(evaluator.shown()) == Approx(wallVolume - 2 * 0.2));

    stored.put(share(stored.find(Key{11})->with(Field::Size, glm::vec3(1, 2, 1))));
    evaluator.follow(stored);
    CHECK(volumeIn(evaluator.shown()) == Approx(wallVolume - 4 * 0.2));
}

TEST_CASE("equal shapes share one mesh, which goes when the last of them does") {
    const Node stairs{Key{5}, Kind::Stairs};
    Scene stored = sceneOf({wall(1), opening(2, Key{1}), wall(3), opening(4, Key{3}), stairs,
                            Node{Key{6}, Kind::Stairs}.with(Field::Size, glm::vec3(1, 2, 3))});
    Evaluator evaluator(stored);
    const auto meshAt = [&](quint64 key) { return meshOfShape(*evaluator.shown().find(Key{key})); };
    CHECK(meshAt(1) == meshAt(3));
    CHECK(meshAt(5) == meshAt(6));

    const std::weak_ptr<const Mesh> cut = meshAt(1);
    for (quint64 door : {2, 4}) {
        CHECK_FALSE(cut.expired());
        stored.remove(Key{door});
        evaluator.follow(stored);
    }
    CHECK(cut.expired());
    CHECK(meshAt(1).get() == meshOf(Kind::Box));
}

TEST_CASE("a shape's faces are apart only once one of them has a material") {
    const Value materials = Properties::fromJson(R"({"top": 9})").value();
    const auto partsOf = [](const Scene& stored) {
        return meshOfShape(*shownScene(stored).find(wallKey))->parts.size();
    };
    CHECK(partsOf(sceneOf({wall()})) == 1);
    CHECK(partsOf(sceneOf({wall(), opening(2, wallKey)})) == 1);
    CHECK(partsOf(sceneOf({wall().with(Field::Materials, materials)})) == 6);
    CHECK(partsOf(sceneOf({wall().with(Field::Materials, materials), opening(2, wallKey)})) == 7);
}

TEST_CASE("a cut that cuts nothing, and cuts past the limit, are told of") {
    const auto problemIn = [](const Scene& stored, quint64 key) {
        const Scene shown = shownScene(stored);
        return cutProblemOf(shown, *shown.find(Key{key}));
    };
    CHECK(problemIn(sceneOf({opening(2, noKey)}), 2).contains("cuts nothing"));
    const Scene ring = sceneOf({wall().as(Kind::Torus), opening(2, wallKey)});
    CHECK(problemIn(ring, 2).contains("a plane or a torus"));
    CHECK(meshOfShape(*shownScene(ring).find(wallKey)).get() == meshOf(Kind::Torus));
    CHECK_FALSE(check(opening(2, noKey).with(Field::Size, glm::vec3(1, -1, 1))));

    Scene stored = sceneOf({wall()});
    for (quint64 slit = 0; slit <= maxCutsInShape; ++slit) {
        CHECK((slit < maxCutsInShape || problemIn(stored, 2).isEmpty()));
        stored.put(share(
            opening(2 + slit, wallKey, float(slit) * 0.02F - 1.5F).with(Field::Size, glm::vec3(0.01, 1, 1))));
    }
    CHECK(problemIn(stored, 1).startsWith("Only 128 of the cuts in “Wall”"));
    CHECK(openArea(stored) == 1.28);
}

TEST_CASE("following any changes gives the scene that starting afresh does") {
    const std::array kinds{Kind::Box, Kind::Box, Kind::Stairs, Kind::Torus, Kind::Group, Kind::Group};
    for (unsigned seed = 0; seed < 20; ++seed) {
        RandomSolids random(seed, {Kind::Box});
        Scene stored;
        Evaluator evaluator;
        for (int turn = 0; turn < 150; ++turn) {
            CAPTURE(seed, turn);
            const int number = 1 + random.below(9);
            Node node =
                stored.contains(Key(number)) ? *stored.find(Key(number)) : Node{Key(number), Kind::Box};
            // A parent has a lower key, so there is no cycle.
            const auto parent = Key(random.below(number));
            const std::array changed{node.with(Field::Parent, stored.contains(parent) ? parent : noKey),
                                     node.with(Field::Position, std::get<0>(random.pose())),
                                     node.with(Field::Size, random.shape(8).size),
                                     node.with(Field::Visible, random.below(3) > 0),
                                     node.with(Field::Cut, random.below(3) > 0)};
            node = changed[size_t(random.below(5))].as(random.below(5) > 0 ? node.kind
                                                                           : kinds[size_t(random.below(6))]);
            random.below(12) == 0 && stored.childCount(node.key) == 0 ? stored.remove(node.key)
                                                                      : stored.put(share(node));
            if (random.below(3) > 0) {
                evaluator.follow(stored);
                REQUIRE(evaluator.shown().digest() == shownScene(stored).digest());
            }
        }
    }
}

} // namespace diorama::test
