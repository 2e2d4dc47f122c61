#include "core/edit/edits/Revert.h"

#include "core/base/Text.h"
#include "core/edit/ApplyPatch.h"
#include "core/edit/Checks.h"
#include "core/edit/ImportedParts.h"
#include "core/edit/PrefabSteps.h"
#include "core/edit/history/History.h"
#include "core/edit/json/JsonParts.h"

namespace diorama {
namespace {

Scene sceneAfterStep(const Transaction& transaction, const History& history, StepId step) {
    Scene scene = transaction.scene();
    applyPatch(scene, inverted(transaction.patch()));
    // A history that is damaged leaves the scene as it is.
    applyChecked(scene, history.patchBetween(history.current(), step));
    return scene;
}

/// Doing nothing is right only for someone who asks for what has been done already.
Verdict overlayStep(Transaction& transaction, const History& history, StepId step, const Patch& patch,
                    LaterWork laterWork) {
    const Scene& scene = transaction.scene();
    const Digest found = scene.digest();
    Result<Patch> fitting = fitToImportedModels(patch, history.find(step)->step->label.verb, scene)
                                .and_then([&](const Patch& fit) { return fitToPrefabs(fit, scene); });
    if (!fitting) {
        return Refusal{fitting.error()};
    }
    Patch wanted = std::move(*fitting);
    if (laterWork == LaterWork::Overwrite) {
        // A node that the step made, and that is there, may have been worked on since.
        wanted.removeIf([&](const Change& change) { return !change.before && scene.contains(change.key()); });
    }
    const PatchOrigin origin{history, [&] { return sceneAfterStep(transaction, history, step); }};
    if (Verdict refusal = verdictOf(overlay(transaction, wanted, laterWork, origin))) {
        return refusal;
    }
    const auto isDone = [&](const Change& change) { return isInEffect(change, scene); };
    if (scene.digest() == found && !patch.isEmpty() && std::ranges::none_of(patch, isDone)) {
        return Refusal{Text::tr("it would change nothing, because of what has been done since"), true};
    }
    return {};
}

} // namespace

Revert Revert::read(const Json& object) {
    return {readStep(object["step"])};
}

void Revert::write(JsonWriter& out) const {
    writeStep(out.name("step"), step);
}

Verdict Revert::apply(Transaction& transaction, const History& history) const {
    const History::Entry* entry = history.find(step);
    if (!entry) {
        return Refusal{Text::tr("that step is not in the history")};
    }
    return overlayStep(transaction, history, step, inverted(entry->step->patch), LaterWork::Keep);
}

Label Revert::label(const Patch& /*patch*/) const {
    return {.verb = Verb::Revert, .reverted = step};
}

qsizetype Revert::cost(const Model& /*model*/) const {
    return manyNodes;
}

Targets Revert::targets() const {
    return {};
}

Reapply Reapply::read(const Json& object) {
    return {readStep(object["step"])};
}

void Reapply::write(JsonWriter& out) const {
    writeStep(out.name("step"), step);
}

Verdict Reapply::apply(Transaction& transaction, const History& history) const {
    const History::Entry* entry = history.find(step);
    if (!entry) {
        return Refusal{Text::tr("that step is not in the history")};
    }
    const Scene& scene = transaction.scene();
    const Patch& patch = entry->step->patch;
    const auto findsItsNode = [&](const Change& change) {
        return !change.before || scene.contains(change.key());
    };
    if (Verdict refusal = unlessAllGone(patch.size(), std::ranges::count_if(patch, findsItsNode))) {
        return refusal;
    }
    return overlayStep(transaction, history, step, patch, LaterWork::Overwrite);
}

Label Reapply::label(const Patch& /*patch*/) const {
    return {.verb = Verb::Reapply, .reverted = step};
}

qsizetype Reapply::cost(const Model& /*model*/) const {
    return manyNodes;
}

Targets Reapply::targets() const {
    return {};
}

} // namespace diorama
