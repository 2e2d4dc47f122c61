#include "core/authoring/Names.h"
#include "core/evaluate/WorldTransform.h"
#include "tests/edit/Author.h"

namespace diorama::test {

TEST_CASE_METHOD(TwoAuthors, "a parent and its child, both selected, are duplicated once") {
    KeySource keys(Key{100});
    ada(model, duplicating(model.scene, {door, house}, keys));
    CHECK(outline(model.scene) == "House(Door) House 2(Door) Crate Tree");
    CHECK(lastLabel() == "Duplicate House 2");
}

TEST_CASE("names are numbered apart, and keep a suffix that a game engine reads") {
    const Scene scene =
        sceneOf({box(1, "Crate"), box(2, "Crate 7"), box(3, "Wall-col"), box(4, "Tür_NavMesh"),
                 box(5, "Look-out"), box(6, QString(maxTextLength, 'x'))});
    Names names(scene);
    CHECK(names.claim("Tree") == "Tree");
    CHECK(names.claim("Tree") == "Tree 2");
    CHECK(names.claim("Crate") == "Crate 8");
    CHECK(names.claim("Crate 7") == "Crate 9");
    CHECK(names.claim("Wall-col") == "Wall 2-col");
    CHECK(names.claim("Wall 2-col") == "Wall 3-col");
    CHECK(names.claim("Tür_NavMesh") == "Tür 2_NavMesh");
    CHECK(names.claim("Look-out") == "Look-out 2");
    CHECK(names.claim(QString(maxTextLength, 'x')) == QString(maxTextLength - 2, 'x') + " 2");
}

TEST_CASE_METHOD(TwoAuthors,
                 "reparenting under a scaled, rotated or mirrored parent keeps the place in the world") {
    const glm::vec3 scale =
        GENERATE(glm::vec3(1), glm::vec3(0.25), glm::vec3(-2, 2, 2), glm::vec3(3, -3, -3));
    ada(model, Place{{{house, {}, rotationFromDegrees({20, 70, -35}), scale},
                      {crate, {{1, 2, 3}}, rotationFromDegrees({0, 45, 10}), {{1, 2, -0.5}}}}});
    const glm::dmat4 place = worldMatrix(model.scene, crate);

    for (Key parent : {door, noKey}) {
        const auto [edit, distorted] = reparenting(model.scene, {crate}, parent);
        ada(model, edit);
        CHECK(node(crate).parent == parent);
        CHECK(areClose(worldMatrix(model.scene, crate), place));
        CHECK(distorted.isEmpty());
    }
    CHECK(lastLabel() == "Reparent Crate");
}

TEST_CASE_METHOD(TwoAuthors, "reparenting says when it would take shear, or the parent is flat") {
    const glm::vec3 scale = GENERATE(glm::vec3(3, 1, 1), glm::vec3(1, 0, 1));
    ada(model, Place{{{house, {}, rotationFromDegrees({0, 45, 0}), scale}}});

    const auto [edit, distorted] = reparenting(model.scene, {crate}, house);
    CHECK(distorted == QList{crate});
    CHECK(ada(model, edit).effect == Effect::NewStep);
}

TEST_CASE_METHOD(TwoAuthors, "a child that is selected with its parent stays inside it") {
    ada(model, reparenting(model.scene, {door, house}, tree).edit);
    CHECK(outline(model.scene) == "Crate Tree(House(Door))");
}

TEST_CASE_METHOD(TwoAuthors, "two people reparenting at once make no cycle, and list no child twice") {
    const Scene seen = model.scene;
    ada(model, reparenting(seen, {crate}, tree).edit);
    CHECK(ben(model, reparenting(seen, {tree}, crate).edit).refusal.contains("cycle"));

    ben(model, reparenting(seen, {crate}, house).edit);
    CHECK(outline(model.scene) == "House(Door Crate) Tree");

    CHECK(ada(model, reparenting(seen, {crate}, noKey, house).edit).effect == Effect::Refused);
}

TEST_CASE_METHOD(TwoAuthors, "reparenting is refused if what lies under the node would be too deep") {
    ada(model, Add{nestedBoxes(maxDepth - 1, 100)});
    const Key deepest{100 + maxDepth - 2};
    CHECK(ada(model, reparenting(model.scene, {house}, deepest).edit).refusal.contains("1000 deep"));
    CHECK(ada(model, reparenting(model.scene, {crate}, deepest).edit).effect == Effect::NewStep);
}

TEST_CASE_METHOD(TwoAuthors, "there is always room between two siblings") {
    for (int round = 0; round < 50; ++round) {
        ada(model, reparenting(model.scene, {tree}, noKey, crate).edit);
        REQUIRE(outline(model.scene) == "House(Door) Tree Crate");
        ada(model, reparenting(model.scene, {crate}, noKey, tree).edit);
        REQUIRE(outline(model.scene) == "House(Door) Crate Tree");
    }
    CHECK(ada(model, reparenting(model.scene, {tree}, noKey, house).edit).patch.size() == 1);
    CHECK(outline(model.scene) == "Tree House(Door) Crate");
    CHECK(lastLabel() == "Reorder Tree");
}

} // namespace diorama::test
