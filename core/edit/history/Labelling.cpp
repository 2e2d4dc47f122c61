#include "core/edit/history/Labelling.h"

#include "core/base/Overloaded.h"

#include <QSet>

namespace diorama {
namespace {

Verb verbForPlacing(const Patch& patch) {
    bool moves = false;
    bool rotates = false;
    bool scales = false;
    for (const auto& [before, after] : patch) {
        if (before && after) {
            moves = moves || before->transform.position != after->transform.position;
            rotates = rotates || before->transform.rotation != after->transform.rotation;
            scales = scales || before->transform.scale != after->transform.scale;
        }
    }
    // Turning or scaling several nodes about their centre moves them too.
    if (rotates != scales && (!moves || patch.size() > 1)) {
        return rotates ? Verb::Rotate : Verb::Scale;
    }
    return rotates || scales ? Verb::Place : Verb::Move;
}

Verb verbForSetting(const Set& set) {
    const bool isOn = set.value == Value(true);
    switch (set.field) {
    case Field::Name:
        return Verb::Rename;
    case Field::Visible:
        return isOn ? Verb::Show : Verb::Hide;
    case Field::Locked:
        return isOn ? Verb::Lock : Verb::Unlock;
    default:
        return Verb::Set;
    }
}

Label actionOf(const Edit& edit, const Patch& patch);

Label actionOfBatch(const Batch& batch, const Patch& patch) {
    if (batch.edits.isEmpty()) {
        return {};
    }
    const Edit& first = batch.edits.front();
    const auto isLikeFirst = [&](const Edit& part) {
        const auto* set = std::get_if<Set>(&part);
        return part.index() == first.index() && (!set || set->field == std::get<Set>(first).field);
    };
    Label label = std::ranges::all_of(batch.edits, isLikeFirst) ? actionOf(first, patch) : Label();
    label.verb = batch.verb.value_or(label.verb);
    return label;
}

Label actionOf(const Edit& edit, const Patch& patch) {
    const auto changesParent = [](const Change& change) {
        return change.before && change.after && change.before->parent != change.after->parent;
    };
    return std::visit(
        Overloaded{
            [](const Add&) { return Label{Verb::Add}; },
            [](const Duplicate&) { return Label{Verb::Duplicate}; },
            [](const Delete&) { return Label{Verb::Delete}; },
            [&](const Place&) { return Label{verbForPlacing(patch)}; },
            [](const Set& set) { return Label{.verb = verbForSetting(set), .field = set.field}; },
            [&](const Reparent&) {
                return Label{std::ranges::any_of(patch, changesParent) ? Verb::Reparent : Verb::Reorder};
            },
            [&](const Batch& batch) { return actionOfBatch(batch, patch); },
            [](const Open& open) {
                return Label{Verb::Open, open.fileName.left(maxTextLength)};
            },
            [](const Amend& amend) { return Label{amend.verb}; },
            [](const Revert& revert) { return Label{.verb = Verb::Revert, .reverted = revert.step}; },
            [](const Reapply& again) { return Label{.verb = Verb::Reapply, .reverted = again.step}; },
            [](const Settle&) { return Label{Verb::UseMine}; },
            [](const Merge&) { return Label{Verb::Merge}; },
            [](const auto&) { return Label(); },
        },
        edit.variant());
}

} // namespace

Label labelFor(const Edit& edit, const Patch& patch) {
    Label label = actionOf(edit, patch);
    QSet<Key> comingOrGoing;
    for (const Change& change : patch) {
        if (patch.size() > 1 && !(change.before && change.after)) {
            comingOrGoing.insert(change.key());
        }
    }
    const auto isActedOn = [&](const Change& change) {
        if (label.verb == Verb::Group || label.verb == Verb::Ungroup) {
            return label.verb == Verb::Group ? change.before != nullptr : change.after == nullptr;
        }
        return !comingOrGoing.contains(change.node().parent);
    };
    const Node* subject = &patch.front().node();
    for (const Change& change : patch) {
        if (isActedOn(change)) {
            subject = &change.node();
            ++label.count;
        }
    }
    if (label.count == 1 && label.subject.isEmpty()) {
        label.subject = subject->name;
        label.kind = subject->kind;
    }
    return label;
}

} // namespace diorama
