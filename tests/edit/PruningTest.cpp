#include "core/authoring/CopyCount.h"
#include "core/base/Compression.h"
#include "core/edit/bytes/ModelBytes.h"
#include "tests/edit/Author.h"
#include "tests/support/RandomEdits.h"

namespace diorama::test {

TEST_CASE(
    "past its cap the history prunes the oldest steps but no checkpoint, and the rest lead where they led") {
    const HistoryCap cap =
        GENERATE(HistoryCap{.steps = 16, .newestSteps = 3}, HistoryCap{.changedNodes = 24, .newestSteps = 3},
                 HistoryCap{.bytes = 2000, .newestSteps = 3});
    RandomEdits random(1);
    Author ada(1, "Ada");
    Model model = Model::startingFrom({}, cap);
    QHash<StepId, Scene> scenes;
    QList<StepId> made;
    QList<StepId> checkpoints;
    for (int round = 0; round < 300; ++round) {
        if (ada(model, random.simple(model.scene)).effect != Effect::NewStep) {
            continue;
        }
        made.append(model.history.current());
        scenes.insert(made.back(), model.scene);
        for (const History::Entry& entry : model.history.entries()) {
            REQUIRE(
                difference(model.sceneAt(entry.step->id).value(), scenes.value(entry.step->id)).isEmpty());
        }
        // Apart from the checkpoints, what is left is the newest work, with no gap.
        QList<StepId> unnamed = made;
        unnamed.removeIf([&](StepId id) { return checkpoints.contains(id); });
        const qsizetype kept = model.history.size() - checkpoints.size();
        REQUIRE(kept >= std::min<qsizetype>(unnamed.size(), 2));
        REQUIRE(kept <= 45);
        for (StepId id : checkpoints + unnamed.last(kept)) {
            REQUIRE(model.history.find(id));
        }
        if (random.oneIn(30)) {
            ada(model, Checkpoint{checkpoints.emplace_back(made.back()), "Named"});
        } else if (random.oneIn(5)) {
            ada(model, Jump{model.history.at(random.below(model.history.size())).step->id});
        }
    }
    CHECK(checkpoints.size() >= 3);
}

TEST_CASE_METHOD(TwoAuthors, "a step larger than the whole cap can be undone, and costs no earlier step") {
    model = Model::startingFrom(model.scene, {.changedNodes = 3, .newestSteps = 2});
    const Digest start = model.scene.digest();
    ada(model, naming(tree, "Oak"));
    ada(model, Delete{{house, crate, tree}});
    ada(model, adding(box(5, "Cart")));
    for (int left = 3; left > 0; --left) {
        ada(model, undoing(model.history));
    }
    CHECK(model.scene.digest() == start);
}

TEST_CASE_METHOD(TwoAuthors, "a move stores no field that it did not change") {
    ada(model, settingEntry(crate, "notes", QString(60'000, u'a')));
    for (int step = 1; step <= 64; ++step) {
        ada(model, moving(crate, {step, 0, 0}));
    }
    CHECK(model.history.bytes() < 70'000);
    CHECK(decompress(toSnapshot(model).value()).value().size() < 140'000);
}

TEST_CASE_METHOD(TwoAuthors, "an Edit that the history could not store is refused, until a checkpoint goes") {
    const StepId step = ada(model, naming(tree, "Oak")).target;
    ada(model, Checkpoint{step, "Huge"});
    ada(model, naming(crate, "Keg"));
    History::Entry full = *model.history.find(step);
    full.bridge.bytes = maxHistoryBytes;
    model.history.replace(full);
    CHECK(ada(model, naming(crate, "Barrel")).refusal.contains("the history would take more"));
    CHECK(node(crate).name == "Keg");

    ada(model, Checkpoint{step, {}});
    CHECK(ada(model, naming(crate, "Barrel")).effect == Effect::NewStep);
    CHECK(checkEveryStep(model));
}

TEST_CASE("copies of copies are counted to the node, without being made") {
    Scene scene;
    for (quint64 key = 1; key <= 30; ++key) {
        scene.put(share(box(key, "Shell", Key{key - 1})));
    }
    // Each copy of a shell doubles all that is inside the next: 2, 6, 14 and so on, with the shell's own.
    CopyCount count;
    qsizetype inside = 0;
    for (quint64 key = 30; key > 0; --key) {
        inside = 2 * (inside + 1);
        const bool fits = inside + qsizetype(key) - 1 <= maxNodes;
        REQUIRE(count.addCopiesOf(scene, {Key{key}}).has_value() == fits);
    }
    CHECK(inside > maxNodes);
}

} // namespace diorama::test
