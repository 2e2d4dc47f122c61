#include "ui/panels/history/StepModel.h"

#include "core/edit/Address.h"

#include <QSet>

namespace diorama {
namespace {

/// Whether the scene has each thing that the step changed as it was before.
bool showsNothingOf(const Scene& scene, const Step& step) {
    return std::ranges::all_of(step.patch, [&](const Change& change) {
        const Node* now = scene.find(change.key());
        if (!now || !change.before || !change.after || now->kind != change.before->kind ||
            now->kind != change.after->kind) {
            return !now == !change.before;
        }
        const QList<Address> since = differingAddresses(*change.before, *now);
        return std::ranges::none_of(differingAddresses(*change.before, *change.after),
                                    [&](const Address& address) { return since.contains(address); });
    });
}

/// For each step, whether it is `last` or has led to it.
std::vector<bool> leadingTo(int last, const std::vector<StepParents>& parents) {
    std::vector<bool> leads(parents.size());
    leads[last] = true;
    for (int index = last; index > 0; --index) {
        if (leads[index]) {
            leads[parents[index].parent] = true;
            leads[parents[index].other] = true;
        }
    }
    return leads;
}

} // namespace

void StepModel::show(const Model& model) {
    reflow([&] {
        m_history = model.history;
        layOut(model.scene);
        return m_history.size() + 1;
    });
}

void StepModel::layOut(const Scene& scene) {
    const auto placeOf = [this](StepId step) { return step.isNull() ? 0 : int(m_history.rowOf(step)) + 1; };
    std::vector<StepParents> parents(1);
    // Where pressing Redo for as long as one can would end.
    int tip = placeOf(m_history.current());
    StepId awaited = m_history.next();
    StepId previous;
    for (const History::Entry& entry : m_history.entries()) {
        const int index = int(parents.size());
        parents.push_back(
            {entry.parent == previous ? index - 1 : placeOf(entry.parent), placeOf(entry.otherParent)});
        previous = entry.step->id;
        if (previous == awaited) {
            tip = index;
            awaited = entry.redo;
        }
    }
    m_lanes = layOutLanes(parents, tip);
    judgeSteps(parents, scene);
}

void StepModel::judgeSteps(const std::vector<StepParents>& parents, const Scene& scene) {
    std::vector<const History::Entry*> entries{nullptr};
    for (const History::Entry& entry : m_history.entries()) {
        entries.push_back(&entry);
    }
    const std::vector<bool> isShown = leadingTo(int(m_history.rowOf(m_history.current())) + 1, parents);
    const std::vector<bool> isKept = leadingTo(int(m_history.rowOf(m_history.head())) + 1, parents);
    m_states.assign(parents.size(), State::InEffect);
    m_undoers.clear();
    QSet<StepId> reverted;
    // An undone merge takes along the steps that it brought, which are not marked themselves.
    QHash<int, QString> mergeUndoers;
    for (int index = int(parents.size()) - 1; index > 0; --index) {
        const History::Entry& entry = *entries[index];
        const Step& step = *entry.step;
        // One side of a merge may have undone a step that the other went on from. But the mark is also left
        // by a look at one side, so the scene has to bear it out.
        const bool isUndoneApart =
            isShown[index] && entry.undoneBy && !reverted.contains(step.id) && showsNothingOf(scene, step);
        if (isShown[index] && !isUndoneApart) {
            m_states[index] = reverted.contains(step.id) ? State::Reverted : State::InEffect;
            if (step.label.verb == Verb::Revert && m_states[index] == State::InEffect) {
                reverted.insert(step.label.reverted);
            }
            continue;
        }
        m_states[index] = State::Undone;
        if (isKept[index] && !isUndoneApart) {
            continue;
        }
        const QString undoer = entry.undoneBy.value_or(mergeUndoers.value(index));
        m_undoers.insert(index, undoer);
        if (mergeUndoers.contains(index)) {
            mergeUndoers.insert(parents[index].parent, undoer);
        }
        mergeUndoers.insert(parents[index].other, undoer);
    }
}

const History::Entry* StepModel::entryAt(int row) const {
    return indexOf(row) == 0 ? nullptr : &m_history.at(indexOf(row) - 1);
}

StepId StepModel::stepAt(int row) const {
    const History::Entry* entry = entryAt(row);
    return entry ? entry->step->id : StepId();
}

int StepModel::rowOf(StepId step) const {
    const qsizetype place = m_history.rowOf(step);
    return place < 0 && !step.isNull() ? -1 : int(m_history.size() - 1 - place);
}

RowId StepModel::idAt(int row) const {
    const StepId step = stepAt(row);
    return {quint64(step.peer), step.number};
}

QString StepModel::textAt(int row) const {
    const History::Entry* entry = entryAt(row);
    if (!entry) {
        return tr("Start");
    }
    const Label& label = entry->step->label;
    const bool isRevert = label.verb == Verb::Revert;
    const History::Entry* target =
        isRevert || label.verb == Verb::Reapply ? m_history.find(label.reverted) : nullptr;
    if (!target) {
        return label.text();
    }
    // To revert a Revert is to redo what that took back.
    const Label& targets = target->step->label;
    const History::Entry* redone =
        isRevert && targets.verb == Verb::Revert ? m_history.find(targets.reverted) : nullptr;
    return isRevert && !redone ? tr("Revert “%1”").arg(targets.text())
                               : tr("Apply “%1” again").arg((redone ? redone : target)->step->label.text());
}

QString StepModel::toolTipAt(int row) const {
    const History::Entry* entry = entryAt(row);
    if (!entry) {
        return tr("The scene before all of these steps");
    }
    QStringList lines{textAt(row), tr("By %1").arg(entry->step->author.name)};
    if (!entry->checkpoint.isEmpty()) {
        lines.append(tr("Checkpoint: %1").arg(entry->checkpoint));
    }
    if (!undoerAt(row).isEmpty()) {
        lines.append(tr("Undone by %1").arg(undoerAt(row)));
    } else if (stateAt(row) != State::InEffect) {
        lines.append(stateAt(row) == State::Undone ? tr("Undone") : tr("Reverted by a later step"));
    }
    return lines.join(u'\n');
}

} // namespace diorama
