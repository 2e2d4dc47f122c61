#include "ui/panels/history/StepModel.h"

#include "core/edit/Address.h"
#include "ui/workspace/past/TimeWords.h"

#include <QSet>

namespace diorama {
namespace {

/// In a heading's id, beside the number of the step under it.
constexpr quint64 headingBit = quint64{1} << 63;

/// Asking the time zone is slow, and no day ends within a quarter of an hour.
class DayFinder {
public:
    QDate operator()(WallTime time) {
        const qint64 quarter = time == WallTime() ? -1 : qint64(time) / 900;
        const auto known = m_days.constFind(quarter);
        return known != m_days.constEnd() ? *known : *m_days.insert(quarter, dayOf(time));
    }

private:
    QHash<qint64, QDate> m_days;
};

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

void StepModel::show(const Model& model, const StepFilter& filter) {
    reflow([&] {
        m_history = model.history;
        layOut(model.scene);
        listRows(filter);
        return std::ssize(m_rows);
    });
}

void StepModel::listRows(const StepFilter& filter) {
    std::vector<const Step*> steps;
    for (const History::Entry& entry : m_history.entries()) {
        steps.push_back(entry.step.get());
    }
    m_isFiltered = !filter.isEmpty();
    m_rows.clear();
    StepFilter going = filter;
    DayFinder dayAt;
    QDate lastDay;
    for (int index = int(steps.size()); index > 0; --index) {
        if (const Step& step = *steps[index - 1]; going.takes(step)) {
            if (const QDate day = dayAt(step.time); std::exchange(lastDay, day) != day) {
                m_rows.push_back({index, day});
            }
            m_rows.push_back({index, {}});
        }
    }
    if (!m_isFiltered) {
        m_rows.push_back({0, {}});
    }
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
    // The last row with that index, since its heading comes first.
    const auto after = std::ranges::upper_bound(m_rows, int(place) + 1, std::greater(), &Row::index);
    const bool isListed = after != m_rows.begin() && std::prev(after)->index == place + 1;
    return isListed && (place >= 0 || step.isNull()) ? int(after - m_rows.begin()) - 1 : -1;
}

RowId StepModel::idAt(int row) const {
    const StepId step = stepAt(row);
    return {quint64(step.peer), step.number | (isHeading(row) ? headingBit : 0)};
}

int StepModel::rowOfId(RowId id) const {
    const int row = rowOf({PeerId{id.first}, id.second & ~headingBit});
    if ((id.second & headingBit) == 0) {
        return row;
    }

    return row > 0 && isHeading(row - 1) ? row - 1 : -1;
}

QString StepModel::textAt(int row) const {
    if (isHeading(row)) {
        return dayInWords(*m_rows[row].day);
    }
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
    if (isHeading(row)) {
        return textAt(row);
    }
    const History::Entry* entry = entryAt(row);
    if (!entry) {
        return tr("The scene before all of these steps");
    }
    QStringList lines{textAt(row), tr("By %1").arg(entry->step->author.name)};
    if (entry->step->time != WallTime()) {
        lines.append(momentInWords(entry->step->time));
    }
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
