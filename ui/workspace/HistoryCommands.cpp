#include "ui/workspace/HistoryCommands.h"

#include "core/base/Text.h"
#include "core/edit/Authoring.h"
#include "core/edit/Changes.h"
#include "ui/workspace/People.h"
#include "ui/workspace/StandardActions.h"
#include "ui/workspace/Steps.h"
#include "ui/workspace/Workspace.h"

#include <QLocale>

namespace diorama {
namespace {

/// A menu's text is worked out after every Edit, so it looks no further back than this for one's own step.
constexpr qsizetype maxStepsSearchedForText = 200;

/// One's own newest step that `isWanted`, among those that led here and have not been reverted.
const Step* findOwn(const Workspace& workspace, const std::function<bool(const Step&)>& isWanted,
                    qsizetype limit = HistoryCap().steps) {
    const History& history = workspace.draft().history;
    QSet<StepId> reverted;
    for (const auto* entry = history.find(history.current()); entry && limit > 0;
         entry = history.find(entry->parent), --limit) {
        const Step& step = *entry->step;
        if (reverted.contains(step.id)) {
            continue;
        }
        if (isOwn(workspace, step) && isWanted(step)) {
            return &step;
        }
        if (step.label.verb == Verb::Revert) {
            reverted.insert(step.label.reverted);
        }
    }
    return nullptr;
}

bool isNoRevert(const Step& step) {
    return step.label.verb != Verb::Revert;
}

/// The Revert that Undo Mine made last, unless one has done something new since.
const Step* ownUndoToRedo(const Workspace& workspace) {
    if (!workspace.settings().undoesOnlyMine) {
        return nullptr;
    }
    const auto isNoRedo = [&](const Step& step) {
        const Step* target = stepAt(workspace.draft().history, step.label.reverted);
        return !target || isNoRevert(*target);
    };
    const Step* step = findOwn(workspace, isNoRedo, maxStepsSearchedForText);
    return step && !isNoRevert(*step) ? step : nullptr;
}

bool canRevert(const Model& model, StepId step) {
    Scene scene = model.scene;
    Transaction transaction(scene);
    return !change(transaction, model.history, Revert{step}) && !transaction.commit().isEmpty();
}

/// A watcher is spared a question whose answer would change nothing.
bool askToTakeBack(const Workspace& workspace, const QString& question, const QString& yes) {
    return workspace.people().allowsEditing() && workspace.confirm(question, yes);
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
    const Step* step = workspace.settings().undoesOnlyMine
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
    const Step* step = findOwn(
        workspace, [&](const Step& own) { return isNoRevert(own) && canRevert(workspace.draft(), own.id); });
    if (!step) {
        workspace.notify({latest ? Text::tr("Others have since changed all that your steps did.")
                                 : Text::tr("None of your steps is left to undo.")});
        return;
    }
    if (step != latest) {
        workspace.notify({Text::tr("Undid “%1”. Others have since changed what “%2” did.")
                              .arg(shortLabel(*step), shortLabel(*latest))});
    }
    workspace.submit(Revert{step->id});
}

void jumpTo(Workspace& workspace, StepId step) {
    const History& history = workspace.draft().history;
    QStringList authors;
    int count = 0;
    if (step.isNull() || history.find(step)) {
        for (const History::Entry* undone : history.routeTo(step).undone) {
            if (!isOwn(workspace, *undone->step)) {
                authors.append(undone->step->author.name);
                ++count;
            }
        }
    }
    authors.removeDuplicates();
    if (count == 0 ||
        askToTakeBack(workspace,
                      Text::tr("This takes back %n step(s) by %1, for everyone in the room.", nullptr, count)
                          .arg(QLocale().createSeparatedList(authors)),
                      Text::tr("Jump"))) {
        workspace.submit(Jump{step});
    }
}

void revert(Workspace& workspace, StepId step) {
    if (!canRevert(workspace.draft(), step)) {
        workspace.notify({Text::tr("Nothing is left of that step to revert.")});
    } else if (mayTakeBack(workspace, stepAt(workspace.draft().history, step))) {
        workspace.submit(Revert{step});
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
                 [&] { workspace.settings().undoesOnlyMine ? undoMine(workspace) : undo(workspace); },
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
                 [&] { workspace.settings().undoesOnlyMine ? undo(workspace) : undoMine(workspace); },
                 hasSteps,
                 {},
                 [&] {
                     return workspace.settings().undoesOnlyMine ? Text::tr("Undo Anyone's Last Step")
                                                                : Text::tr("Undo Mine");
                 }});
}

} // namespace diorama
