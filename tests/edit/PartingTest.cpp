// Meetings in which it is hard to tell what the two sides last had in common.
#include "tests/edit/Apart.h"

namespace diorama::test {
namespace {

struct ThreeApart : Apart {
    void capSteps(qsizetype steps) {
        model = Model::startingFrom(street().scene, {.steps = steps, .newestSteps = 1});
    }

    void workOn(Author& author, Model& own) {
        for (int step = 1; step <= 20; ++step) {
            author(own, moving(tree, {step, 0, 0}));
        }
    }

    Author cy{3, "Cy"};
    static constexpr Key shed{9};
};

} // namespace

TEST_CASE_METHOD(ThreeApart, "steps that a newcomer has pruned are not taken for undone") {
    capSteps(4);
    ada(model, naming(crate, "Barrel"));
    ada(model, Checkpoint{model.history.current(), "Morning"});
    ada(model, adding(box(9, "Shed")));
    offline = model;
    ada(model, undoing(model.history));
    workOn(ben, offline);

    CHECK(rejoin().isEmpty());
    CHECK(!model.scene.contains(shed));
    CHECK(worldX(tree) == 20);
}

TEST_CASE_METHOD(ThreeApart,
                 "an undo holds against a side that has gone back less far, and pruned the step") {
    capSteps(4);
    if (GENERATE(false, true)) {
        ada(model, naming(door, "Gate"));
        ada(model, Checkpoint{model.history.current(), "Morning"});
    }
    const StepId before = model.history.current();
    ada(model, naming(crate, "Barrel"));
    ada(model, adding(box(9, "Shed")));
    offline = model;
    const bool hasRoomPruned = GENERATE(false, true);
    Model& pruned = hasRoomPruned ? model : offline;
    Model& whole = hasRoomPruned ? offline : model;
    while (whole.history.current() != before) {
        ben(whole, undoing(whole.history));
    }
    const auto undoShed = [&] {
        while (pruned.scene.contains(shed) && !pruned.history.current().isNull()) {
            cy(pruned, undoing(pruned.history));
        }
    };
    const bool undoesFirst = GENERATE(false, true);
    if (undoesFirst) {
        undoShed();
    }
    for (int left = GENERATE(range(1, 5)); left > 0; --left) {
        cy(pruned, moving(tree, {left, 0, 0}));
    }
    undoShed();

    CHECK(rejoin().isEmpty());
    CHECK(model.scene.find(crate)->name == QString("Crate"));
}

TEST_CASE_METHOD(ThreeApart,
                 "steps that a merge has left behind, as they cancel out, are not taken for undone") {
    Model third = model;
    ada(model, adding(box(9, "Shed")));
    ada(model, Delete{{shed}});
    offline = model;
    ben(offline, undoing(offline.history));
    cy(third, naming(tree, "Oak"));
    REQUIRE(cy.rejoin(third, model).effect == Effect::CaughtUp);

    CHECK(rejoin().isEmpty());
    CHECK(outline(model.scene) == "House(Door) Crate Oak Shed");
}

TEST_CASE_METHOD(ThreeApart, "someone who shares the losing side of a conflict does not bring it again") {
    const Submission inFlight = ada.submit(moving(crate, {1, 0, 0}));
    ben(offline, naming(tree, "Oak"));
    update(offline, inFlight);
    update(model, inFlight);
    ada(model, naming(crate, "Barrel"));
    ben(offline, Delete{{crate}});
    Model third = offline;
    REQUIRE(rejoin().size() == 1);
    const qsizetype steps = model.history.size();

    cy(third, Checkpoint{third.history.current(), "Evening"});
    const bool hasWorked = GENERATE(false, true);
    if (hasWorked) {
        cy(third, naming(door, "Gate"));
    }
    CHECK(cy.rejoin(third, model).effect == (hasWorked ? Effect::NewStep : Effect::CaughtUp));
    CHECK(model.conflicts.size() == 1);
    CHECK(model.history.size() == steps + (hasWorked ? 2 : 0));
    CHECK(model.history.checkpointCount() == 1);
}

TEST_CASE_METHOD(ThreeApart, "a node that lost its parent in one meeting is no conflict in the next") {
    capSteps(2);
    offline = model;
    ada(model, Delete{{house}});
    ben(offline, adding(box(9, "Shed", house)));
    Model third = offline;
    REQUIRE(rejoin().isEmpty());
    workOn(ada, model);

    cy(third, naming(crate, "Barrel"));
    CHECK(cy.rejoin(third, model).conflicts.isEmpty());
    CHECK(node(shed).parent == noKey);
    CHECK(worldX(shed) == 10);
}

TEST_CASE_METHOD(ThreeApart, "a look that an Edit in flight made a change on both sides is no conflict") {
    ada(model, naming(crate, "Barrel"));
    ada(model, Jump{});
    offline = model;
    const Submission inFlight = cy.submit(moving(house, {1, 0, 0}));
    ada(model, naming(tree, "Oak"));
    update(model, inFlight);
    update(offline, inFlight);
    ada(model, naming(crate, "Chest"));
    ben(offline, naming(door, "Gate"));

    CHECK(rejoin().isEmpty());
    CHECK(outline(model.scene) == "House(Gate) Chest Oak");
}

} // namespace diorama::test
