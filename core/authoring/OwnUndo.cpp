#include "core/authoring/OwnUndo.h"

#include "core/edit/Changes.h"
#include "core/edit/Transaction.h"

#include <QSet>

#include <set>

namespace diorama {
namespace {

/// One's own newest step that `isWanted`, among those that led here and have not been reverted.
const Step* findOwn(const History& history, const Person& me,
                    const std::function<bool(const Step&)>& isWanted, qsizetype limit) {
    QSet<StepId> reverted;
    const Step* found = nullptr;
    walkBack(history, [&](const History::Entry& entry) {
        const Step& step = *entry.step;
        // A merge bears the name of whoever came back, and may hold other people's steps too. So does a step
        // that was made for the rules' sake.
        if (!reverted.contains(step.id) && !joinsLines(entry) && step.label.verb != Verb::Overrule) {
            found = step.author == me && isWanted(step) ? &step : nullptr;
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

} // namespace

void walkBack(const History& history, const std::function<bool(const History::Entry&)>& visit) {
    // A step comes after its parents, and the start's row is -1.
    std::set<qsizetype> rows{history.rowOf(history.current())};
    while (*rows.rbegin() >= 0) {
        const History::Entry& entry = history.at(rows.extract(std::prev(rows.end())).value());
        if (!visit(entry)) {
            return;
        }
        rows.insert({history.rowOf(entry.parent), history.rowOf(entry.otherParent)});
    }
}

bool changesAnything(const Model& model, const Edit& edit) {
    Scene scene = model.scene;
    Transaction transaction(scene);
    return !change(transaction, model.history, edit) && !transaction.commit().isEmpty();
}

const Step* latestOwnStep(const History& history, const Person& me, qsizetype limit) {
    return findOwn(history, me, isNoRevert, limit);
}

const Step* ownStepToUndo(const Model& model, const Person& me) {
    const auto isLeft = [&](const Step& own) {
        return isNoRevert(own) && changesAnything(model, Revert{own.id});
    };
    return findOwn(model.history, me, isLeft, HistoryCap().steps);
}

const Step* ownUndoToRedo(const History& history, const Person& me) {
    const History::Entry* next = history.find(history.next());
    if (next && (next->undoneBy == me.name || next->step->author == me)) {
        return nullptr;
    }
    const auto isNoRedo = [&](const Step& step) {
        const History::Entry* target = history.find(step.label.reverted);
        return isNoRevert(step) || !target || isNoRevert(*target->step);
    };
    const Step* step = findOwn(history, me, isNoRedo, maxStepsSearchedForText);
    return step && !isNoRevert(*step) ? step : nullptr;
}

} // namespace diorama
