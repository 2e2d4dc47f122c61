#include "core/evaluate/WorldTransform.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

namespace diorama::test {
namespace {

Scene village() {
    return sceneOf({box(1, "House", noKey, {.position{10, 0, 0}, .scale{2, 2, 2}}),
                    box(2, "Door", Key{1}, {.position{1, 0, 0}}), box(3, "Knob", Key{2}),
                    box(4, "Roof", Key{1}), box(5, "Tree")});
}

} // namespace

TEST_CASE("siblings stand by their order, and then by their keys") {
    Scene scene = village();
    CHECK(outline(scene) == "House(Door(Knob) Roof) Tree");

    scene.put(share(box(5, "Tree", Key{1}).with(Field::Order, 2.0)));
    CHECK(outline(scene) == "House(Door(Knob) Tree Roof)");
    CHECK(scene.childCount(Key{1}) == 3);
    CHECK(scene.childAt(Key{1}, 2) == Key{4});
    CHECK(scene.rowOf(*scene.find(Key{5})) == 1);
}

TEST_CASE("the environment has its defaults until it is changed, and is nobody's child") {
    Scene scene = village();
    CHECK(scene.environment().get<bool>(Field::Shadows));

    scene.put(share(scene.environment().with(Field::Shadows, false)));
    CHECK_FALSE(scene.environment().get<bool>(Field::Shadows));
    CHECK(outline(scene) == outline(village()));
    CHECK(check(scene));
}

TEST_CASE("a copy of a scene keeps what it had, and equal scenes have equal digests") {
    const Scene before = village();
    Scene scene = before;
    scene.remove(Key{5});
    scene.put(share(box(3, "Handle", Key{2})));
    CHECK(outline(before) == outline(village()));
    CHECK(scene.digest() != before.digest());

    scene.put(share(box(5, "Tree", noKey, {.position{-0.0F, 0, 0}})));
    scene.put(share(box(3, "Knob", Key{2})));
    CHECK(scene.digest() == before.digest());
}

TEST_CASE("a node is placed and hidden by all above it") {
    Scene scene = village();
    CHECK(worldMatrix(scene, Key{3})[3] == glm::dvec4(12, 0, 0, 1));

    scene.put(share(scene.find(Key{1})->with(Field::Visible, false)));
    CHECK_FALSE(isShown(scene, Key{3}));
    CHECK(isShown(scene, Key{5}));
}

TEST_CASE("a node that is named twice, or with an ancestor, counts once") {
    const QList keys{Key{3}, Key{5}, Key{99}, Key{1}, noKey, Key{5}};
    CHECK(topmost(village(), keys) == QList{Key{5}, Key{1}});
    CHECK(withDescendants(village(), keys) == QList{Key{5}, Key{1}, Key{2}, Key{4}, Key{3}});
}

TEST_CASE("a walk goes parents first, and can pass over a node's children") {
    const Scene scene = village();
    QStringList names;
    walk(scene, Key{1}, [&](const Node& node, const glm::dmat4& matrix) {
        CHECK(matrix == worldMatrix(scene, node.key));
        names.append(node.name);
        return node.name != "Door";
    });
    CHECK(names == QStringList{"Door", "Roof"});
}

TEST_CASE("a missing parent, a cycle and too deep a nest are each named") {
    CHECK(check(sceneOf({box(1, "Door", Key{7})})) ==
          failure("the parent of \"Door\" (key 7) does not exist"));
    CHECK(check(sceneOf({box(1, "Egg", Key{2}), box(2, "Hen", Key{1})})) ==
          failure("\"Egg\" would be inside itself: its parents form a cycle"));
    CHECK(check(sceneOf({box(1, "Tail", Key{2}), box(2, "Snake", Key{2})})) ==
          failure("\"Snake\" would be inside itself: its parents form a cycle"));

    Scene scene;
    for (const NodeRef& node : nestedBoxes(maxDepth)) {
        scene.put(node);
    }
    CHECK(check(scene));
    scene.put(share(box(5000, "Deepest", Key{maxDepth})));
    CHECK(check(scene) == failure("objects are nested more than 1000 deep"));
}

} // namespace diorama::test
