#include "core/edit/rules/Warden.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/edit/Transaction.h"
#include "core/edit/merge/Offer.h"
#include "core/edit/rules/Remarks.h"
#include "core/edit/rules/Rights.h"

#include <algorithm>

namespace diorama {
namespace {

/// Whether all the values that it writes come from the history or from a conflict.
bool onlyRestores(const Edit& edit) {
    const EditVariant& held = edit.variant();
    if (const auto* batch = std::get_if<Batch>(&held)) {
        return std::ranges::all_of(batch->edits, onlyRestores);
    }
    return std::holds_alternative<Revert>(held) || std::holds_alternative<Reapply>(held) ||
           std::holds_alternative<Resolve>(held);
}

} // namespace

Result<> Warden::checkEdit(const Edit& edit) const {
    const bool isOwner = m_actor.role == RoomRole::Owner;
    const auto checkStepping = [&](StepId step) {
        return checkIsEditor(m_actor).and_then([&] { return checkOwnStep(step); });
    };
    const auto checkParts = [&](const Batch& batch) {
        Result<> checked;
        for (const Edit& part : batch.edits) {
            checked = checked ? checkEdit(part) : checked;
        }
        return checked;
    };
    const auto checkSettling = [&](const Resolve& resolve) {
        const QList<Conflict> own = m_model.conflictsOf(m_actor.person.id);
        const auto isOwn = [&](ConflictId id) { return std::ranges::count(own, id, &Conflict::id) > 0; };
        return m_actor.role <= RoomRole::Editor || std::ranges::all_of(resolve.conflicts, isOwn)
                   ? Result<>()
                   : checkIsEditor(m_actor);
    };
    // Its conflicts would bring back whatever they hold, unchecked.
    const auto checkAmending = [&](const Amend& amend) {
        return amend.conflicts.isEmpty() ? Result<>() : checkIsEditor(m_actor);
    };
    return std::visit(
        Overloaded{
            [&](const Undo& undo) { return checkStepping(undo.step); },
            [&](const Redo& redo) { return checkStepping(redo.step); },
            [&](const Jump&) { return checkIsEditor(m_actor); },
            [&](const Checkpoint&) { return checkIsEditor(m_actor); },
            [&](const Revert& revert) { return isOwner ? Result<>() : checkOwnStep(revert.step); },
            [&](const Rule& rule) { return rule.rulings.isEmpty() ? Result<>() : checkIsOwner(m_actor); },
            [&](const RevertAll&) { return checkIsOwner(m_actor); },
            checkParts,
            checkSettling,
            checkAmending,
            [](const auto&) { return Result<>(); },
        },
        edit.variant());
}

Result<> Warden::checkStep(const Edit& edit, const Patch& patch) const {
    const History& history = m_model.history;
    const bool isLooking = history.current() != history.head() && m_actor.role != RoomRole::Owner;
    const bool hasRemarks = concernsRemarks(patch) && !onlyRestores(edit);
    if (patch.isEmpty()) {
        return checkIsEditor(m_actor);
    }
    if (!isLooking && !hasRemarks && !isRestricted(*m_rules, m_actor)) {
        return {};
    }
    Scene before = m_model.scene;
    applyPatch(before, inverted(patch));
    Result<> checked = checkRights(*m_rules, m_actor, before, m_model.scene, patch);
    if (checked && hasRemarks) {
        checked = checkRemarks(*m_rules, m_actor, before, history, patch, edit.label(patch).verb);
    }
    if (checked && isLooking) {
        // The step would leave all the later ones behind.
        applyPatch(before, history.patchBetween(history.current(), history.head()));
        if (!checkIsEditor(m_actor) || !checkWay(history.head(), history.current(), before)) {
            return failure(
                Text::tr("the room is looking at an old step, and you may not take back the later ones"));
        }
    }
    return checked;
}

Result<> Warden::checkTravel(StepId target) const {
    const bool isFree = m_actor.role == RoomRole::Owner || !m_model.history.contains(target);
    return isFree ? Result<>() : checkWay(m_model.history.current(), target, m_model.scene);
}

Result<> Warden::checkMerge(const Merge& merge, const Model& merged, const Patch& patch) const {
    const bool isOtherProject = merge.offer && merge.offer->isUnrelated;
    if (!isOtherProject && m_actor.role <= RoomRole::Editor) {
        return {};
    }
    if (m_actor.role == RoomRole::Removed ||
        (m_actor.role == RoomRole::Watcher && !m_rules->mayWatchersLeaveNotes() &&
         merged.history.size() > m_model.history.size())) {
        return checkIsEditor(m_actor);
    }
    return checkRights(*m_rules, m_actor, m_model.scene, merged.scene, patch).and_then([&] {
        return checkRemarks(*m_rules, m_actor, m_model.scene, m_model.history, patch, Verb::Open);
    });
}

Result<> Warden::checkWay(StepId from, StepId to, const Scene& start) const {
    const History::Route route = m_model.history.route(from, to);
    for (const History::Entry* entry : route.undone + route.redone) {
        if (Result<> checked = checkIsOwnStep(*m_rules, m_actor, *entry->step); !checked) {
            return checked;
        }
    }
    if (!isRestricted(*m_rules, m_actor)) {
        return {};
    }
    const Patch patch = m_model.history.patchBetween(from, to);
    Scene end = start;
    // A history that is damaged is refused when it is travelled.
    return applyChecked(end, patch) ? checkRights(*m_rules, m_actor, start, end, patch) : Result<>();
}

Result<> Warden::checkOwnStep(StepId step) const {
    const History::Entry* entry = m_model.history.find(step);
    return entry ? checkIsOwnStep(*m_rules, m_actor, *entry->step) : Result<>();
}

} // namespace diorama
