// Where Reapply, Revert and Use Mine put a node whose parent or place has changed since.
#include "core/edit/Premise.h"
#include "tests/edit/Apart.h"

namespace diorama::test {
namespace {

/// The house is at 10, and the crate at 0.
struct Regrouping : Apart {
    StepId groupCrate() { return ada(model, reparenting(model.scene, {crate}, house).edit).target; }
    void undo() { ada(model, undoing(model.history)); }

    void conflictOnCrate() {
        ada(model, moving(crate, {-2, 0, 0}));
        ben(offline, moving(crate, {-4, 0, 0}));
        REQUIRE(rejoin().size() == 1);
    }
};

} // namespace

TEST_CASE_METHOD(Regrouping, "a grouping that is applied again keeps the place that the node has now") {
    const StepId grouped = groupCrate();
    undo();
    const auto [crateX, houseX] = GENERATE(std::pair(5, 10), std::pair(0, 30), std::pair(5, 30));
    ada(model, Batch{{moving(crate, {crateX, 0, 0}), moving(house, {houseX, 0, 0})}});
    CHECK(ada(model, Reapply{grouped}).effect == Effect::NewStep);
    CHECK(node(crate).parent == house);
    CHECK(worldX(crate) == crateX);
}

TEST_CASE_METHOD(Regrouping, "a move that is applied again under another parent ends where it did") {
    const StepId moved = ada(model, moving(crate, {1, 0, 0})).target;
    undo();
    // A quarter turn about Y, and twice the size.
    ada(model, Place{{{house, {}, glm::quat(std::sqrt(0.5F), 0, std::sqrt(0.5F), 0), glm::vec3(2)}}});
    groupCrate();
    CHECK(ada(model, Reapply{moved}).effect == Effect::NewStep);
    CHECK(node(crate).parent == house);
    CHECK(glm::distance(node(crate).transform.position, glm::vec3(0, 0, -4.5)) < 1e-5);
}

TEST_CASE_METHOD(Regrouping, "a move is reverted though the node has since left its parent, which is gone") {
    const StepId moved = ada(model, moving(door, {1, 0, 0})).target;
    ada(model, Batch{{reparenting(model.scene, {door}, noKey).edit, Delete{{house}}}});
    CHECK(ada(model, Revert{moved}).effect == Effect::NewStep);
    CHECK(worldX(door) == 10);
}

TEST_CASE_METHOD(Regrouping, "a node that comes back when its parent is gone stands where it stood") {
    const StepId deleted = ada(model, Delete{{door}}).target;
    ada(model, Delete{{house}});
    ada(model, Revert{deleted});
    CHECK(outline(model.scene).contains("Door"));
    CHECK(worldX(door) == 10);
}

TEST_CASE_METHOD(Regrouping, "a grouping cannot be applied again once its group is gone") {
    const StepId grouped = groupCrate();
    undo();
    ada(model, Delete{{house}});
    CHECK(ada(model, Reapply{grouped}).effect == Effect::Refused);
}

TEST_CASE_METHOD(Regrouping, "answers that another Edit has outdated are not used") {
    const StepId grouped = groupCrate();
    undo();
    const Submission again = reworkedFor(model, ben.submit(Reapply{grouped}));
    ada(model, moving(house, {30, 0, 0}));
    CHECK(update(model, again).effect == Effect::Stale);
    CHECK(update(model, reworkedFor(model, again)).effect == Effect::NewStep);
    CHECK(worldX(crate) == 0);
}

TEST_CASE_METHOD(Regrouping, "Use Mine puts a node that has since been grouped where it was meant to be") {
    conflictOnCrate();
    groupCrate();
    useMine();
    CHECK(node(crate).parent == house);
    CHECK(worldX(crate) == -4);
}

TEST_CASE_METHOD(Regrouping, "Use Mine finds the place that was meant within a parent that is gone") {
    ada(model, moving(door, {1, 0, 0}));
    ben(offline, moving(door, {2, 0, 0}));
    REQUIRE(rejoin().size() == 1);
    ada(model, Batch{{reparenting(model.scene, {door}, noKey).edit, Delete{{house}}}});
    useMine();
    CHECK(worldX(door) == 12);
}

TEST_CASE_METHOD(Regrouping, "Use Mine on a deleted group keeps a later move of the child that was rescued") {
    ada(model, Delete{{house}});
    ben(offline, Batch{{naming(house, "Barn"), adding(box(5, "Chimney", house, {.position{4, 0, 0}}))}});
    REQUIRE(rejoin().size() == 1);
    ada(model, moving(Key{5}, {7, 0, 0}));
    useMine();
    CHECK(node(Key{5}).parent == house);
    CHECK(worldX(Key{5}) == 7);
}

TEST_CASE_METHOD(Regrouping, "Use Mine on a node that has since been deleted leaves the conflict open") {
    conflictOnCrate();
    ada(model, Delete{{crate}});
    CHECK(ben(model, Resolve::usingMine(conflicts)).refusal == "Crate has been deleted since");
    undo();
    useMine();
    CHECK(worldX(crate) == -4);
}

} // namespace diorama::test
