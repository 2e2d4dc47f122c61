// What becomes of steps, checkpoints and open conflicts when two sides meet, whichever is there first.
#include "tests/edit/Apart.h"
#include "tests/support/Models.h"

namespace diorama::test {
namespace {

struct EitherFirst : Apart {
    /// The same two Models meet the other way round.
    QStringList meet() {
        if (GENERATE(false, true)) {
            std::swap(model, offline);
        }
        return rejoin();
    }
};

} // namespace

TEST_CASE_METHOD(EitherFirst,
                 "someone who is only behind catches up with every step and checkpoint, and no merge") {
    ben(model, naming(tree, "Oak"));
    offline = model;
    for (int step = 0; step < 10; ++step) {
        ada(model, moving(crate, {step + 1, 0, 0}));
    }
    ada(model, Checkpoint{model.history.at(0).step->id, "Morning"});
    ada(model, Checkpoint{model.history.at(6).step->id, "Noon"});
    ada(model, undoing(model.history));
    const QStringList log = logOf(model.history);
    if (GENERATE(false, true)) {
        ben(offline, Jump{});
        ben(offline, Jump{offline.history.head()});
        meet();
        CHECK(model.history.size() == 11);
        CHECK(model.history.at(0).checkpoint == "Morning");
        CHECK(model.history.at(6).checkpoint == "Noon");
    } else {
        meet();
        CHECK(logOf(model.history) == log);
    }
    CHECK(worldX(crate) == 9);
    CHECK(model.history.next() == model.history.at(10).step->id);
}

TEST_CASE_METHOD(EitherFirst, "an old file that was saved from the room is recognised as its step") {
    model = {};
    const Scene start = street().scene;
    for (const NodeRef& one : start.nodes()) {
        ada(model, Add{{one}});
    }
    const StepId saved = model.history.current();
    offline = Model::startingFrom(model.scene);
    ada(model, Batch{{Delete{{house}}, naming(crate, "Barrel")}});
    const QStringList steps = stepsOf(model.history);
    const bool isEdited = GENERATE(false, true);
    if (isEdited) {
        ben(offline, Batch{{moving(crate, {2, 0, 0}), Delete{{tree}}}});
    }
    const StepId seeders = offline.history.current();
    REQUIRE(areRelated(model, offline));

    CHECK(meet().isEmpty());
    CHECK(outline(model.scene) == (isEdited ? "Barrel" : "Barrel Tree"));
    CHECK(worldX(crate) == (isEdited ? 2 : 0));
    CHECK(stepsOf(model.history).first(5) == steps);
    CHECK(model.history.size() == (isEdited ? 7 : 5));
    CHECK((!isEdited || model.history.find(seeders)->parent == saved));
    CHECK(model.sceneAt({})->isEmpty());
}

TEST_CASE_METHOD(EitherFirst,
                 "looking through the history is no change, even if an old step is still showing") {
    ada(model, Batch{{adding(box(5, "Cart")), adding(box(6, "Well")), naming(crate, "Barrel")}});
    offline = model;
    ben(offline, Batch{{Delete{{Key{5}}}, naming(Key{6}, "Fountain"), naming(crate, "Keg")}});
    const StepId own = ada(model, naming(tree, "Oak")).target;
    switch (GENERATE(0, 1, 2)) {
    case 0:
        ada(model, Jump{});
        break;
    case 1:
        ada(model, Jump{});
        ada(model, Jump{own});
        break;
    default:
        for (const auto travel : {0, 0, 1, 1}) {
            ada(model, travel == 0 ? Edit(undoing(model.history)) : redoing(model.history));
        }
    }
    CHECK(meet().isEmpty());
    CHECK(outline(model.scene) == "House(Door) Keg Oak Fountain");
    for (const History::Entry& entry : model.history.entries()) {
        CHECK_FALSE(entry.undoneBy);
    }
}

TEST_CASE_METHOD(EitherFirst,
                 "an old file that was also edited by hand undoes no later work, and adds its own") {
    ada(model, naming(door, "Gate"));
    Scene file = model.scene;
    file.put(share(box(5, "Cart")));
    offline = Model::startingFrom(file);
    ada(model, Batch{{Delete{{house}}, naming(crate, "Barrel"), adding(box(6, "Well"))}});

    CHECK(meet().isEmpty());
    CHECK(outline(model.scene) == "Barrel Tree Cart Well");
}

TEST_CASE_METHOD(EitherFirst, "undos made apart hold, though the other side has gone on or undone less") {
    for (const char* name : {"One", "Two", "Three"}) {
        ada(model, naming(crate, name));
    }
    offline = model;
    for (int left = 3; left > 0; --left) {
        ben(offline, undoing(offline.history));
    }
    if (GENERATE(false, true)) {
        ada(model, undoing(model.history));
    }
    ada(model, naming(tree, "Oak"));
    CHECK(meet().isEmpty());
    CHECK(outline(model.scene) == "House(Door) Crate Oak");
}

TEST_CASE_METHOD(EitherFirst,
                 "an Edit that both applied, after different Edits, is one step and brings nothing back") {
    const Submission inFlight = ben.submit(Batch{{adding(box(5, "Cart")), naming(tree, "Oak")}});
    ada(model, naming(crate, "Barrel"));
    update(model, inFlight);
    update(offline, inFlight);
    ada(model, Batch{{Delete{{Key{5}}}, naming(tree, "Elm")}});
    ben(offline, naming(door, "Gate"));

    CHECK(meet().isEmpty());
    CHECK(outline(model.scene) == "House(Gate) Barrel Elm");
    CHECK(model.history.size() == 5);
}

TEST_CASE_METHOD(EitherFirst,
                 "where the parting has been pruned, the stamps decide and pruned steps stay away") {
    model = offline = Model::startingFrom(model.scene, {.steps = 8, .newestSteps = 2});
    const StepId first = ada(model, adding(box(5, "Cart"))).target;
    offline = model;
    ada(model, Delete{{Key{5}}});
    ben(offline, Delete{{tree}});
    for (int step = 1; step <= 30; ++step) {
        ada(model, moving(crate, {step, 0, 0}));
        ben(offline, moving(house, {-step, 0, 0}));
    }
    CHECK(meet().isEmpty());
    CHECK(outline(model.scene) == "House(Door) Crate");
    CHECK(worldX(crate) == 30);
    CHECK(worldX(house) == -30);
    CHECK_FALSE(model.history.find(first));
}

TEST_CASE_METHOD(EitherFirst,
                 "a checkpoint that was named apart is kept, though the other side has pruned its step") {
    model = Model::startingFrom(model.scene, {.steps = 8, .newestSteps = 2});
    const StepId first = ada(model, adding(box(5, "Cart"))).target;
    offline = model;
    ben(offline, Checkpoint{first, "With the cart"});
    for (int step = 1; step <= 30; ++step) {
        ada(model, moving(crate, {step, 0, 0}));
    }
    CHECK(meet().isEmpty());
    REQUIRE(model.history.find(first));
    CHECK(model.history.find(first)->checkpoint == "With the cart");
    CHECK(worldX(crate) == 30);
}

TEST_CASE_METHOD(EitherFirst,
                 "an open conflict stays through later meetings, and a settled one stays settled") {
    ada(model, Batch{{naming(crate, "Barrel"), naming(tree, "Oak")}});
    ben(offline, Batch{{naming(crate, "Keg"), naming(tree, "Elm")}});
    REQUIRE(rejoin().size() == 2);
    const QList<Conflict> both = conflicts;
    CHECK(model.conflictsOf(PersonId{1}).isEmpty());

    ben(offline, Resolve::keepingTheirs(both.first(1)));
    ada(model, naming(door, "Gate"));
    CHECK(meet().isEmpty());
    REQUIRE(model.conflictsOf(PersonId{2}).size() == 1);
    CHECK(model.conflicts.front().conflict.id == both.back().id);
    CHECK(model.conflicts.front().conflict.otherAuthor == "Ada");
}

TEST_CASE_METHOD(
    Apart, "projects are related by an Edit, a file or a node, and others are combined only on request") {
    const Key random{quint64{1} << 40};
    offline = Model::startingFrom(sceneOf({box(1, "Spaceship"), box(quint64(random), "Engine")}));
    CHECK_FALSE(areRelated(offline, model));
    CHECK(areRelated(offline, Model::startingFrom(sceneOf({box(quint64(random), "Motor")}))));
    CHECK(areRelated(model, Model::startingFrom(sceneOf({box(1, "House")}))));

    ben(offline, naming(random, "Motor"));
    const Outcome combined = ben(model, offerToCombine(offline, model));
    CHECK(outline(model.scene) == "House(Door) Crate Tree Motor");
    CHECK(stepsOf(model.history).front() == "Ben: Rename Motor");
    CHECK(combined.conflicts.size() == 2);
    CHECK(checkEveryStep(model));
}

TEST_CASE_METHOD(Apart, "a returner brings its work to the room, and not its look at an old step") {
    const StepId last = ben(offline, adding(box(5, "Cart"))).target;
    ben(offline, Jump{});
    if (GENERATE(false, true)) {
        model = {};
    }
    CHECK(rejoin().isEmpty());
    CHECK(outline(model.scene) == "House(Door) Crate Tree Cart");
    CHECK(model.history.current() == last);
    CHECK_FALSE(model.history.find(last)->undoneBy);
}

TEST_CASE_METHOD(Apart, "a merge on one machine that does not apply gives no Model") {
    ada(model, naming(tree, "Oak"));
    ben(offline, adding(box(5, "Cart")));
    // No offer can bring a step that its own Model has not seen.
    offline.seen = street().seen;
    offline.seen.add({PeerId{7}, 1});
    CHECK(mergeModels(model, offline, {}, {PeerId{8}, 1}).error() == unfitHistoryReason());
}

TEST_CASE_METHOD(Apart, "a conflict is listed for whoever made the change, and for whoever carried it") {
    ada(model, moving(crate, {1, 0, 0}));
    ben(offline, moving(crate, {2, 0, 0}));
    Author cy(3, "Cy");
    cy(offline, naming(crate, "Keg"));
    conflicts = cy.rejoin(offline, model).conflicts;
    CHECK(model.conflictsOf(PersonId{1}).isEmpty());
    CHECK(model.conflictsOf(PersonId{2}).size() == 1);
    CHECK(model.conflictsOf(PersonId{3}).size() == 1);

    useMine();
    CHECK(worldX(crate) == 2);
}

TEST_CASE_METHOD(Apart, "removing one's own title leaves the one that another gave the step meanwhile") {
    const StepId step = ada(model, moving(crate, {1, 0, 0})).id;
    offline = model;
    ada(model, Checkpoint{step, "Noon"});
    ben(offline, Checkpoint{step, "Draft"});
    Model later = offline;
    rejoin();
    CHECK(model.history.find(step)->checkpoint == "Noon / Draft");

    Author cy{3, "Cy"};
    cy(later, Checkpoint{step, ""});
    cy.rejoin(later, model);
    CHECK(model.history.find(step)->checkpoint == "Noon");
}

} // namespace diorama::test
