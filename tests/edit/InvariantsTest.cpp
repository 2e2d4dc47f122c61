#include "core/edit/Invariants.h"
#include "core/base/Invariant.h"
#include "tests/support/Catch.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Scenes.h"

namespace diorama::test {

TEST_CASE("random Edits break no invariant") {
    const quint32 seed = GENERATE(range(1U, 21U));
    INFO("seed " << seed);
    QStringList broken;
    const InvariantWatcher watcher([&](const char* rule) { broken.append(rule); });
    Model model = Model::startingFrom({}, {.steps = 30, .newestSteps = 3});
    RandomEdits author(seed);
    for (quint64 number = 1; number <= 200; ++number) {
        checkedUpdate(model, {{PeerId{1}, number}, {}, author.next(model)});
    }
    CHECK(model.history.size() > 0);
    CHECK(broken == QStringList());
}

TEST_CASE("each way of spoiling a Model breaks the invariant that names it") {
    QStringList broken;
    const InvariantWatcher watcher([&](const char* rule) { broken.append(rule); });
    Model model = Model::startingFrom({});
    const Digest before = model.scene.digest();
    Outcome outcome = checkedUpdate(model, {{PeerId{1}, 1}, {}, Add{{share(box(1, "Crate"))}}});
    REQUIRE(broken == QStringList());

    QString expected;
    SECTION("the scene changes with no step") {
        model.scene.put(share(box(2, "Stray")));
        expected = "the scene is the one that the current step recorded";
    }
    SECTION("the current step is not there") {
        model.history.restorePosition({{PeerId{9}, 9}, outcome.id, {}});
        expected = "the current step and the head are in the history";
    }
    SECTION("the head stays behind") {
        model.history.setHead({});
        expected = "a new step is the head";
    }
    SECTION("the Edit is not noted as seen") {
        model.seen = {};
        expected = "an Edit that was not stale has been seen";
    }
    SECTION("a refusal leaves its changes") {
        outcome.effect = Outcome::Effect::Refused;
        expected = "an Edit that did not apply has changed nothing";
    }
    checkInvariants(model, outcome, before);
    CHECK(broken == QStringList{expected});
}

} // namespace diorama::test
