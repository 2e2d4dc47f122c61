#include "ui/commands/HistoryCommands.h"

#include "core/base/Text.h"
#include "core/edit/Changes.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/Owners.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Steps.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/past/Comparison.h"
#include "ui/workspace/past/PastView.h"

namespace diorama {
namespace {

/// A watcher is spared a question whose answer would change nothing.
bool askToTakeBack(const Workspace& workspace, const QString& question, const QString& yes) {
    return workspace.people().allowsEditing() && workspace.notices().confirm(question, yes);
}

bool mayTakeBack(const Workspace& workspace, const Step* step) {
    if (!step || isOwn(workspace, *step) ||
        (step->label.verb != Verb::Merge && step->label.verb != Verb::Open)) {
        return true;
    }
    return askToTakeBack(workspace,
                         Text::tr("This takes back “%1” by %2, for everyone in the room.")
                             .arg(shortLabel(*step), step->author.name),
                         Text::tr("Undo"));
}

bool undoesOnlyMine(const Workspace& workspace) {
    return workspace.view().settings().undoesOnlyMine || isUndoOwnOnly(workspace);
}

QString undoText(const Workspace& workspace) {
    const History& history = workspace.draft().history;
    const Step* step = undoesOnlyMine(workspace)
                           ? latestOwnStep(history, workspace.shared().me(), maxStepsSearchedForText)
                           : stepAt(history, history.current());
    return step ? Text::tr("Undo %1 (%2)").arg(shortLabel(*step), step->author.name) : Text::tr("Undo");
}

const Step* stepToRedo(const Workspace& workspace) {
    const History& history = workspace.draft().history;
    const Step* undone = ownUndoToRedo(history, workspace.shared().me());
    const Step* step = stepAt(history, undone ? undone->label.reverted : history.next());
    return step && isUndoOwnOnly(workspace) && !undone && !isOwn(workspace, *step) ? nullptr : step;
}

QString redoText(const Workspace& workspace) {
    const Step* step = stepToRedo(workspace);
    return step ? Text::tr("Redo %1 (%2)").arg(shortLabel(*step), step->author.name) : Text::tr("Redo");
}

void addPastActions(Workspace& workspace) {
    const MenuGroup group{Menu::View, 90};
    Actions& actions = workspace.actions();
    PastView* past = &workspace.pastView();
    Comparison* comparison = &workspace.comparison();
    actions.add({.id = "history.play",
                 .text = Text::tr("Play the History"),
                 .group = group,
                 .icon = "play",
                 .run = [past] { past->isPlaying() ? past->pause() : past->play(); },
                 .isEnabled = [&workspace] { return !workspace.model().history.current().isNull(); }});
    actions.add({.id = "history.present",
                 .text = Text::tr("Back to the Present"),
                 .group = group,
                 .shortcuts = "Esc",
                 .run = [past] { past->end(); },
                 .isEnabled = [past] { return past->isShowing(); }});
    actions.add({.id = "history.markChanges",
                 .text = Text::tr("Mark Changes in the Viewport"),
                 .group = group,
                 .icon = "visible",
                 .run = [comparison] { comparison->setMarked(!comparison->isMarked()); },
                 .isChecked = [comparison] { return comparison->isMarked(); }});
    QObject::connect(past, &PastView::changed, &actions, qOverload<>(&Actions::refresh));
    QObject::connect(comparison, &Comparison::changed, &actions, qOverload<>(&Actions::refresh));
}

} // namespace

void undo(Workspace& workspace) {
    if (isUndoOwnOnly(workspace)) {
        undoMine(workspace);
        return;
    }
    const Undo edit = undoing(workspace.draft().history);
    if (mayTakeBack(workspace, stepAt(workspace.draft().history, edit.step))) {
        workspace.submit(edit);
    }
}

void redo(Workspace& workspace) {
    if (const Step* undone = ownUndoToRedo(workspace.draft().history, workspace.shared().me())) {
        workspace.submit(Revert{undone->id});
    } else {
        workspace.submit(redoing(workspace.draft().history));
    }
}

void undoMine(Workspace& workspace) {
    const Step* latest = latestOwnStep(workspace.draft().history, workspace.shared().me());
    const Step* step = ownStepToUndo(workspace.draft(), workspace.shared().me());
    if (!step) {
        workspace.notices().post({latest ? Text::tr("Others have since changed all that your steps did.")
                                         : Text::tr("None of your steps is left to undo.")});
        return;
    }
    if (step != latest) {
        workspace.notices().post({Text::tr("Undid “%1”. Others have since changed what “%2” did.")
                                      .arg(shortLabel(*step), shortLabel(*latest))});
    }
    workspace.submit(Revert{step->id});
}

void jumpTo(Workspace& workspace, StepId step) {
    workspace.pastView().end();
    const History& history = workspace.draft().history;
    QList<const Step*> others =
        history.contains(step) ? stepsTakenBack(history, history.current(), step) : QList<const Step*>();
    others.removeIf([&](const Step* undone) { return isOwn(workspace, *undone); });
    if (others.isEmpty() ||
        askToTakeBack(workspace,
                      Text::tr("This takes back %n step(s) by %1, for everyone in the room.", nullptr,
                               int(others.size()))
                          .arg(authorsOf(others)),
                      Text::tr("Jump"))) {
        workspace.submit(Jump{step});
    }
}

void revert(Workspace& workspace, StepId step) {
    workspace.pastView().end();
    if (!changesAnything(workspace.draft(), Revert{step})) {
        workspace.notices().post({Text::tr("Nothing is left of that step to revert.")});
    } else if (mayTakeBack(workspace, stepAt(workspace.draft().history, step))) {
        workspace.submit(Revert{step});
    }
}

void applyAgain(Workspace& workspace, StepId step) {
    workspace.pastView().end();
    if (changesAnything(workspace.draft(), Reapply{step})) {
        workspace.submit(Reapply{step});
    } else {
        workspace.notices().post({Text::tr(
            "That step would change nothing now. Its work is here already, or its objects are gone.")});
    }
}

void addHistoryActions(Workspace& workspace) {
    addPastActions(workspace);
    const MenuGroup group{Menu::Edit, 10};
    const auto hasSteps = [&] { return !workspace.draft().history.current().isNull(); };
    Actions& actions = workspace.actions();
    actions.add({"edit.undo",
                 Text::tr("Undo"),
                 group,
                 "Ctrl+Z",
                 "undo",
                 [&] { workspace.view().settings().undoesOnlyMine ? undoMine(workspace) : undo(workspace); },
                 hasSteps,
                 {},
                 [&] { return undoText(workspace); }});
    actions.add({"edit.redo",
                 Text::tr("Redo"),
                 group,
                 "Ctrl+Shift+Z; Ctrl+Y",
                 "redo",
                 [&] { redo(workspace); },
                 [&] { return stepToRedo(workspace) != nullptr; },
                 {},
                 [&] { return redoText(workspace); }});
    // Whichever of the two Ctrl+Z does not mean.
    actions.add({"edit.undoMine",
                 Text::tr("Undo Mine"),
                 group,
                 "Ctrl+Alt+Z",
                 "",
                 [&] { workspace.view().settings().undoesOnlyMine ? undo(workspace) : undoMine(workspace); },
                 hasSteps,
                 {},
                 [&] {
                     return workspace.view().settings().undoesOnlyMine && !isUndoOwnOnly(workspace)
                                ? Text::tr("Undo Anyone's Last Step")
                                : Text::tr("Undo Mine");
                 }});
}

} // namespace diorama
