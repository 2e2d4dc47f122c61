#include "core/edit/edits/Revert.h"

#include "core/base/Text.h"
#include "core/edit/ApplyPatch.h"
#include "core/edit/Checks.h"
#include "core/edit/history/History.h"
#include "core/edit/json/JsonParts.h"

namespace diorama {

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
    return verdictOf(overlay(transaction, inverted(entry->step->patch), LaterWork::Keep));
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
    Patch patch = entry->step->patch;
    const auto findsItsNode = [&](const Change& change) {
        return !change.before || scene.contains(change.key());
    };
    if (Verdict refusal = unlessAllGone(patch.size(), std::ranges::count_if(patch, findsItsNode))) {
        return refusal;
    }
    // A node that the step made, and that is there, may have been worked on since.
    patch.removeIf([&](const Change& change) { return !change.before && scene.contains(change.key()); });
    return verdictOf(overlay(transaction, patch, LaterWork::Overwrite));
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
