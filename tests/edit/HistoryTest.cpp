#include "tests/edit/Author.h"

namespace diorama::test {

TEST_CASE_METHOD(TwoAuthors, "two people undoing or redoing at once move by one step") {
    ada(model, naming(crate, "Barrel"));
    ada(model, naming(crate, "Keg"));

    const Undo undo = undoing(model.history);
    ada(model, undo);
    CHECK(ben(model, undo).refusal == "that step is no longer the last one");
    CHECK(node(crate).name == "Barrel");

    ada(model, undoing(model.history));
    const Redo redo = redoing(model.history);
    ada(model, redo);
    CHECK(ben(model, redo).refusal == "that step is no longer the next one");
    CHECK(node(crate).name == "Barrel");
}

TEST_CASE_METHOD(TwoAuthors, "nobody undoes a step that they have not seen") {
    CHECK(ada(model, undoing(model.history)).refusal == "there is nothing to undo");
    CHECK(ada(model, redoing(model.history)).refusal == "there is nothing to redo");

    ada(model, naming(crate, "Barrel"));
    const Undo undo = undoing(model.history);
    ben(model, naming(tree, "Oak"));
    CHECK(ada(model, undo).effect == Effect::Refused);
    CHECK(outline(model.scene) == "House(Door) Barrel Oak");
}

TEST_CASE_METHOD(TwoAuthors, "editing after an undo starts a branch, and a jump reaches the other") {
    const StepId fork = ada(model, naming(crate, "Barrel")).target;
    const StepId oak = ada(model, naming(tree, "Oak")).target;
    ada(model, undoing(model.history));
    const StepId cleared = ben(model, Delete{{house}}).target;
    CHECK(model.history.find(oak)->parent == fork);
    CHECK(model.history.find(cleared)->parent == fork);
    CHECK(model.history.next().isNull());

    ben(model, Jump{oak});
    CHECK(outline(model.scene) == "House(Door) Barrel Oak");

    ben(model, Jump{});
    CHECK(outline(model.scene) == "House(Door) Crate Tree");
    ben(model, redoing(model.history));
    ben(model, redoing(model.history));
    CHECK(model.history.current() == oak);
    CHECK(ben(model, Jump{{PeerId{9}, 1}}).refusal == "that step is not in the history");
}

TEST_CASE_METHOD(TwoAuthors, "a checkpoint names a step, and is no step itself") {
    const StepId step = ada(model, naming(crate, "Barrel")).target;
    ben(model, Checkpoint{step, "Before lunch"});
    CHECK(model.history.size() == 1);
    CHECK(model.history.find(step)->checkpoint == "Before lunch");
    CHECK(ben(model, Checkpoint{{}, "Start"}).effect == Effect::Refused);
}

TEST_CASE_METHOD(TwoAuthors, "a revert takes back one step, where nothing has overwritten it") {
    const StepId step =
        ada(model, Batch{{naming(crate, "Barrel"), moving(crate, {1, 0, 0}), Delete{{house}},
                          adding(box(5, "Cart")), adding(box(6, "Well")), adding(box(7, "Shed"))}})
            .target;
    ben(model, Batch{{moving(crate, {2, 0, 0}), naming(Key{6}, "Fountain"), adding(box(8, "Rake", Key{7}))}});

    ada(model, Revert{step});
    CHECK(outline(model.scene) == "House(Door) Crate Tree Fountain Shed(Rake)");
    CHECK(node(crate).transform.position.x == 2);
    CHECK(model.history.at(2).step->label.reverted == step);
    CHECK(ada(model, Revert{step}).effect == Effect::Nothing);
}

TEST_CASE_METHOD(TwoAuthors, "a revert never pairs one version's parent with another's position") {
    const StepId moved = ada(model, moving(crate, {1, 0, 0})).target;
    const StepId reparented = ada(model, reparenting(model.scene, {crate}, house).edit).target;

    SECTION("the reparenting alone is taken back") {
        ada(model, Revert{reparented});
        CHECK(node(crate) == box(3, "Crate", noKey, {.position{1, 0, 0}}));
    }
    SECTION("a node that has moved within its new parent stays where it is in the world") {
        ben(model, moving(crate, {1, 0, 0}));
        CHECK(ada(model, Revert{moved}).effect == Effect::Refused);
        ada(model, Revert{reparented});
        CHECK(node(crate) == box(3, "Crate", noKey, {.position{11, 0, 0}}));
    }
}

TEST_CASE_METHOD(TwoAuthors,
                 "the history says who undid a step, and it can be applied again after others' work") {
    const StepId moved = ada(model, Batch{{moving(crate, {1, 0, 0}), adding(box(5, "Cart"))}}).target;
    ben(model, undoing(model.history));
    CHECK(model.history.find(moved)->undoneBy == "Ben");
    ben(model, naming(crate, "Keg"));

    CHECK(ada(model, Reapply{moved}).effect == Effect::NewStep);
    CHECK(outline(model.scene) == "House(Door) Keg Tree Cart");
    CHECK(node(crate).transform.position.x == 1);
    CHECK(model.history.at(2).step->label.reverted == moved);

    ben(model, naming(Key{5}, "Wagon"));
    CHECK(ada(model, Reapply{moved}).effect == Effect::Nothing);
    ada(model, Jump{moved});
    CHECK_FALSE(model.history.find(moved)->undoneBy);
}

TEST_CASE_METHOD(TwoAuthors, "a revert takes back its own properties, and leaves the others'") {
    const StepId step = ada(model, settingEntry(crate, "hp", "5")).target;
    ben(model, settingEntry(crate, "loot", "gold"));
    ada(model, Revert{step});
    CHECK(node(crate).get<Properties>(Field::Properties).toJson() == R"({"loot":"gold"})");
    ben(model, settingEntry(crate, "loot", {}));
    CHECK(node(crate) == box(3, "Crate"));
}

} // namespace diorama::test
