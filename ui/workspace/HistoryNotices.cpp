#include "ui/workspace/HistoryNotices.h"

#include "core/base/Text.h"
#include "ui/workspace/Steps.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// Brings back the steps that a travel from `origin` to `target` took away.
void bringBack(Workspace& workspace, StepId origin, StepId target, const QList<StepId>& newestFirst) {
    if (workspace.draft().history.current() == target) {
        workspace.submit(Jump{origin});
        return;
    }
    // The room has gone on, and a jump would take its newer steps away in turn.
    Batch batch{.verb = Verb::Change};
    for (StepId step : newestFirst) {
        batch.edits.prepend(Reapply{step});
    }
    workspace.submit(batch.edits.size() == 1 ? batch.edits.first() : batch);
}

QString toldToUndoer(const QList<const Step*>& steps) {
    return steps.size() == 1
               ? Text::tr("You undid “%1” by %2.").arg(shortLabel(*steps.first()), authorsOf(steps))
               : Text::tr("You undid %n step(s) by %1.", nullptr, int(steps.size())).arg(authorsOf(steps));
}

QString toldToAuthor(const QList<const Step*>& steps, const QString& undoer) {
    return steps.size() == 1 ? Text::tr("%1 undid your step “%2”.").arg(undoer, shortLabel(*steps.first()))
                             : Text::tr("%1 undid %n of your steps.", nullptr, int(steps.size())).arg(undoer);
}

void reportTravel(Workspace& workspace, const Outcome& outcome) {
    const History& history = workspace.model().history;
    const bool isOwnDoing = outcome.author == workspace.shared().me();
    // Whoever jumps over other people's steps has been asked beforehand.
    if (!history.find(outcome.origin) || !history.contains(outcome.target) ||
        (isOwnDoing && !(outcome.isMine && outcome.editName == Undo::name))) {
        return;
    }
    QList<const Step*> steps = stepsTakenBack(history, outcome.origin, outcome.target);
    steps.removeIf([&](const Step* step) { return isOwn(workspace, *step) == isOwnDoing; });
    if (steps.isEmpty()) {
        return;
    }
    QList<StepId> ids;
    std::ranges::transform(steps, std::back_inserter(ids), &Step::id);
    workspace.notices().post({isOwnDoing ? toldToUndoer(steps) : toldToAuthor(steps, outcome.author.name),
                              Text::tr("Redo"),
                              [&workspace, origin = outcome.origin, target = outcome.target, ids] {
                                  bringBack(workspace, origin, target, ids);
                              }});
}

void reportRevert(Workspace& workspace, const Outcome& outcome) {
    const History& history = workspace.model().history;
    const Step* revert = stepAt(history, outcome.id);
    const Step* step = revert ? stepAt(history, revert->label.reverted) : nullptr;
    if (step && isOwn(workspace, *step)) {
        workspace.notices().post(
            {Text::tr("%1 reverted your step “%2”.").arg(outcome.author.name, shortLabel(*step)),
             Text::tr("Redo"), [&workspace, id = outcome.id] { workspace.submit(Revert{id}); }});
    }
}

} // namespace

void reportOutcome(Workspace& workspace, const Outcome& outcome) {
    if (outcome.isMine && outcome.effect == Outcome::Effect::Refused) {
        workspace.notices().post({Text::tr("Nothing was changed: %1.").arg(outcome.refusal)});
    }
    if (outcome.effect == Outcome::Effect::Travel) {
        reportTravel(workspace, outcome);
    } else if (outcome.editName == RevertAll::name && outcome.effect == Outcome::Effect::NewStep &&
               !outcome.isMine) {
        if (const Step* step = stepAt(workspace.model().history, outcome.id)) {
            workspace.notices().post(
                {Text::tr("%1 took back what %2 did.").arg(outcome.author.name, step->label.subject)});
        }
    } else if (outcome.editName == Revert::name && outcome.author != workspace.shared().me()) {
        reportRevert(workspace, outcome);
    }
}

} // namespace diorama
