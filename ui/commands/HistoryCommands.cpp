#include "ui/commands/HistoryCommands.h"

#include "core/base/Text.h"
#include "core/edit/Changes.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Steps.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// A menu's text is worked out after every Edit, so it looks no further back than this for one's own step.
constexpr qsizetype maxStepsSearchedForText = 200;

/// One's own newest step that `isWanted`, among those that led here and have not been reverted.
const Step* findOwn(const Workspace& workspace, const std::function<bool(const Step&)>& isWanted,
                    qsizetype limit = HistoryCap().steps) {
    QSet<StepId> reverted;
    const Step* found = nullptr;
    walkBack(workspace.draft().history, [&](const History::Entry& entry) {
        const Step& step = *entry.step;
        // A merge bears the name of whoever came back, and may hold other people's steps too.
        if (!reverted.contains(step.id) && !joinsLines(entry)) {
            found = isOwn(workspace, step) && isWanted(step) ? &step : nullptr;
            if (step.label.verb == Verb::Revert) {
                reverted.insert(step.label.reverted);
            }
        }
        return !found && --limit > 0;
    });
    return found;
}

bool isNoRevert(const Step& step) {
    return step.label.verb != Verb::Revert;
}

/// The Revert that Undo Mine made last, unless one has done or undone something since.
const Step* ownUndoToRedo(const Workspace& workspace) {
    const History& history = workspace.draft().history;
    const History::Entry* next = history.find(history.next());
    if (next && (next->undoneBy == workspace.shared().me().name || isOwn(workspace, *next->step))) {
        return nullptr;
    }
    const auto isNoRedo = [&](const Step& step) {
        const Step* target = stepAt(history, step.label.reverted);
        return isNoRevert(step) || !target || isNoRevert(*target);
    };
    const Step* step = findOwn(workspace, isNoRedo, maxStepsSearchedForText);
    return step && !isNoRevert(*step) ? step : nullptr;
}

bool changesAnything(const Model& model, const Edit& edit) {
    Scene scene = model.scene;
    Transaction transaction(scene);
    return !change(transaction, model.history, edit) && !transaction.commit().isEmpty();
}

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

QString undoText(const Workspace& workspace) {
    const History& history = workspace.draft().history;
    const Step* step = workspace.view().settings().undoesOnlyMine
                           ? findOwn(workspace, isNoRevert, maxStepsSearchedForText)
                           : stepAt(history, history.current());
    return step ? Text::tr("Undo %1 (%2)").arg(shortLabel(*step), step->author.name) : Text::tr("Undo");
}

const Step* stepToRedo(const Workspace& workspace) {
    const History& history = workspace.draft().history;
    const Step* undone = ownUndoToRedo(workspace);
    return stepAt(history, undone ? undone->label.reverted : history.next());
}

QString redoText(const Workspace& workspace) {
    const Step* step = stepToRedo(workspace);
    return step ? Text::tr("Redo %1 (%2)").arg(shortLabel(*step), step->author.name) : Text::tr("Redo");
}

} // namespace

void undo(Workspace& workspace) {
    const Undo edit = undoing(workspace.draft().history);
    if (mayTakeBack(workspace, stepAt(workspace.draft().history, edit.step))) {
        workspace.submit(edit);
    }
}

void redo(Workspace& workspace) {
    if (const Step* undone = ownUndoToRedo(workspace)) {
        workspace.submit(Revert{undone->id});
    } else {
        workspace.submit(redoing(workspace.draft().history));
    }
}

void undoMine(Workspace& workspace) {
    const Step* latest = findOwn(workspace, isNoRevert);
    const Step* step = findOwn(workspace, [&](const Step& own) {
        return isNoRevert(own) && changesAnything(workspace.draft(), Revert{own.id});
    });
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
    if (!changesAnything(workspace.draft(), Revert{step})) {
        workspace.notices().post({Text::tr("Nothing is left of that step to revert.")});
    } else if (mayTakeBack(workspace, stepAt(workspace.draft().history, step))) {
        workspace.submit(Revert{step});
    }
}

void applyAgain(Workspace& workspace, StepId step) {
    if (changesAnything(workspace.draft(), Reapply{step})) {
        workspace.submit(Reapply{step});
    } else {
        workspace.notices().post({Text::tr(
            "That step would change nothing now. Its work is here already, or its objects are gone.")});
    }
}

void addHistoryActions(Workspace& workspace) {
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
                     return workspace.view().settings().undoesOnlyMine ? Text::tr("Undo Anyone's Last Step")
                                                                       : Text::tr("Undo Mine");
                 }});
}

} // namespace diorama
