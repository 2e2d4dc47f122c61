#include "ui/workspace/HistoryNotices.h"

#include "core/base/Text.h"
#include "ui/workspace/Steps.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// Brings back one's own steps, newest first, that someone's travel from `origin` to `target` took away.
void restoreOwn(Workspace& workspace, StepId origin, StepId target, const QList<Step>& steps) {
    if (workspace.draft().history.current() == target) {
        workspace.submit(Jump{origin});
        return;
    }
    // The room has gone on, and a jump would take its newer steps away in turn.
    Batch batch{.verb = Verb::Change};
    for (const Step& step : steps) {
        batch.edits.prepend(Amend{step.patch});
    }
    workspace.submit(batch);
}

void reportTravel(Workspace& workspace, const Outcome& outcome) {
    const History& history = workspace.model().history;
    if (!history.find(outcome.origin) || !history.contains(outcome.target)) {
        return;
    }
    QList<Step> own;
    for (const History::Entry* entry : history.route(outcome.origin, outcome.target).undone) {
        if (isOwn(workspace, *entry->step)) {
            own.append(*entry->step);
        }
    }
    if (own.isEmpty()) {
        return;
    }
    const QString text =
        own.size() == 1
            ? Text::tr("%1 undid your step “%2”.").arg(outcome.author.name, shortLabel(own.first()))
            : Text::tr("%1 undid %n of your steps.", nullptr, int(own.size())).arg(outcome.author.name);
    workspace.notify(
        {text, Text::tr("Redo"), [&workspace, origin = outcome.origin, target = outcome.target, own] {
             restoreOwn(workspace, origin, target, own);
         }});
}

void reportRevert(Workspace& workspace, const Outcome& outcome) {
    const History& history = workspace.model().history;
    const Step* revert = stepAt(history, outcome.id);
    const Step* step = revert ? stepAt(history, revert->label.reverted) : nullptr;
    if (step && isOwn(workspace, *step)) {
        workspace.notify({Text::tr("%1 reverted your step “%2”.").arg(outcome.author.name, shortLabel(*step)),
                          Text::tr("Redo"), [&workspace, id = outcome.id] { workspace.submit(Revert{id}); }});
    }
}

} // namespace

void reportOutcome(Workspace& workspace, const Outcome& outcome) {
    if (outcome.isMine && outcome.effect == Outcome::Effect::Refused) {
        workspace.notify({Text::tr("Nothing was changed: %1.").arg(outcome.refusal)});
    }
    if (outcome.author == workspace.shared().me()) {
        return;
    }
    if (outcome.effect == Outcome::Effect::Travel) {
        reportTravel(workspace, outcome);
    } else if (outcome.editName == Revert::name) {
        reportRevert(workspace, outcome);
    }
}

} // namespace diorama
