#include "core/edit/History.h"

#include <QSet>

namespace diorama {

const History::Entry* History::find(StepId id) const {
    const quint64* serial = m_serials.find(id);
    return serial ? m_entries.find(*serial) : nullptr;
}

qsizetype History::rowOf(StepId id) const {
    const quint64* serial = m_serials.find(id);
    return serial ? m_entries.rankOf(*serial) : -1;
}

StepId History::next() const {
    const StepId redo = m_current.isNull() ? m_redoAtStart : find(m_current)->redo;
    return find(redo) ? redo : StepId();
}

History::Route History::routeTo(StepId target) const {
    const auto serialOf = [&](StepId id) { return id.isNull() ? 0 : *m_serials.find(id); };
    Route route;
    // A parent is older than its children, so climbing from the younger end meets the common ancestor.
    for (StepId from = m_current; from != target;) {
        const bool climbsOwnSide = serialOf(from) > serialOf(target);
        StepId& younger = climbsOwnSide ? from : target;
        const Entry& entry = *find(younger);
        (climbsOwnSide ? route.undone : route.redone).append(entry.step.get());
        younger = entry.parent;
    }
    std::ranges::reverse(route.redone);
    return route;
}

void History::record(Step step, HistoryCap cap) {
    const StepId parent = std::exchange(m_current, step.id);
    restoreEntry({std::make_shared<const Step>(std::move(step)), parent, {}, {}});
    if (size() > cap.steps || m_changedNodes > cap.changedNodes) {
        dropOldest(cap);
    }
}

void History::moveTo(StepId target) {
    for (const Step* step : routeTo(target).undone) {
        setRedo(find(step->id)->parent, step->id);
    }
    m_current = target;
}

void History::setCheckpoint(StepId id, const QString& title) {
    Entry entry = *find(id);
    entry.checkpoint = title;
    m_entries.insert(*m_serials.find(id), std::move(entry));
}

void History::restoreEntry(Entry entry) {
    m_changedNodes += entry.step->patch.size();
    m_serials.insert(entry.step->id, ++m_lastSerial);
    m_entries.insert(m_lastSerial, std::move(entry));
}

void History::restorePosition(StepId current, StepId redoAtStart) {
    m_current = current;
    m_redoAtStart = redoAtStart;
}

void History::setRedo(StepId parent, StepId child) {
    if (parent.isNull()) {
        m_redoAtStart = child;
        return;
    }
    Entry entry = *find(parent);
    entry.redo = child;
    m_entries.insert(*m_serials.find(parent), std::move(entry));
}

void History::dropOldest(HistoryCap cap) {
    // An eighth goes at once, because this takes a pass over all the steps.
    qsizetype surplusSteps = size() - (cap.steps - cap.steps / 8);
    qsizetype surplusNodes = m_changedNodes - (cap.changedNodes - cap.changedNodes / 8);
    QSet<StepId> done;
    for (const Step* step : routeTo({}).undone) {
        done.insert(step->id);
    }

    // The start moves up to the last dropped step that is in effect. Branches from below it are out of reach.
    StepId start;
    History kept;
    for (Entry entry : m_entries) {
        const Step& step = *entry.step;
        if (step.id != m_current && (surplusSteps > 0 || surplusNodes > 0)) {
            --surplusSteps;
            surplusNodes -= step.patch.size();
            start = done.contains(step.id) ? step.id : start;
        } else if (entry.parent == start) {
            entry.parent = {};
            kept.restoreEntry(std::move(entry));
        } else if (kept.find(entry.parent)) {
            kept.restoreEntry(std::move(entry));
        }
    }
    kept.m_current = m_current;
    *this = kept;
}

} // namespace diorama
