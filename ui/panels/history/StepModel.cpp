#include "ui/panels/history/StepModel.h"

#include <QSet>

namespace diorama {

void StepModel::show(const History& history) {
    reflow([&] {
        m_history = history;
        layOut();
        return m_history.size() + 1;
    });
}

void StepModel::layOut() {
    std::vector<int> parents{0};
    std::vector<const Step*> steps{nullptr};
    const int current = int(m_history.rowOf(m_history.current())) + 1;
    // Where pressing Redo for as long as one can would end.
    int tip = current;
    StepId awaited = m_history.next();
    StepId previous;
    for (const History::Entry& entry : m_history.entries()) {
        const int index = int(parents.size());
        parents.push_back(entry.parent == previous ? index - 1 : int(m_history.rowOf(entry.parent)) + 1);
        steps.push_back(entry.step.get());
        previous = entry.step->id;
        if (previous == awaited) {
            tip = index;
            awaited = entry.redo;
        }
    }
    m_lanes = layOutLanes(parents, tip);

    m_states.assign(parents.size(), State::Undone);
    m_states[0] = State::InEffect;
    QSet<StepId> reverted;
    for (int index = current; index > 0; index = parents[index]) {
        const Step& step = *steps[index];
        m_states[index] = reverted.contains(step.id) ? State::Reverted : State::InEffect;
        if (step.label.verb == Verb::Revert && m_states[index] == State::InEffect) {
            reverted.insert(step.label.reverted);
        }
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
    const History::Entry* reverted = m_history.find(entry->step->label.reverted);
    return reverted ? tr("Revert “%1”").arg(reverted->step->label.text()) : entry->step->label.text();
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
    if (stateAt(row) != State::InEffect) {
        lines.append(stateAt(row) == State::Undone ? tr("Undone") : tr("Reverted by a later step"));
    }
    return lines.join(u'\n');
}

} // namespace diorama
