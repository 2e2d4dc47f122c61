#include "core/edit/Invariants.h"

#include "core/base/Invariant.h"

namespace diorama {

Outcome checkedUpdate(Model& model, const Submission& submission) {
    const Digest before = model.scene.digest();
    Outcome outcome = update(model, submission);
    checkInvariants(model, outcome, before);
    return outcome;
}

void checkInvariants(const Model& model, const Outcome& outcome, Digest before) {
    const Scene& scene = model.scene;
    const History& history = model.history;
    const bool hasPosition = history.contains(history.current()) &&
                             (history.head() == history.current() || history.contains(history.head()));
    checkInvariant(hasPosition, "the current step and the head are in the history");
    checkInvariant(!hasPosition || scene.digest() == history.sceneAt(history.current()),
                   "the scene is the one that the current step recorded");
    checkInvariant(scene.size() <= maxNodes && scene.bytes() <= maxSceneBytes &&
                       history.bytes() <= maxHistoryBytes,
                   "the scene and the history are within their limits");

    using enum Outcome::Effect;
    checkInvariant(outcome.effect == Stale || model.seen.has(outcome.id),
                   "an Edit that was not stale has been seen");
    switch (outcome.effect) {
    case NewStep:
        checkInvariant(history.head() == outcome.id, "a new step is the head");
        break;
    case Refused:
    case Repeated:
    case Stale:
    case Nothing:
    case Checkpoint:
        checkInvariant(scene.digest() == before && history.current() == outcome.origin &&
                           outcome.patch.isEmpty(),
                       "an Edit that did not apply has changed nothing");
        break;
    case Travel:
    case CaughtUp:
        break;
    }
}

} // namespace diorama
