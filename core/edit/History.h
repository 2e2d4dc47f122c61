// One tree of steps, shared by the room. Editing after an undo starts a branch.
#pragma once

#include "core/edit/Label.h"
#include "core/edit/Patch.h"

namespace diorama {

/// Past either, the oldest steps are dropped, the same ones everywhere and never the current one.
struct HistoryCap {
    qsizetype steps = 50'000;
    qsizetype changedNodes = 500'000;
};

struct Step {
    StepId id;
    Person author;
    Label label;
    Patch patch;
};

class History {
public:
    struct Entry {
        std::shared_ptr<const Step> step;
        /// Null for a step that follows the start.
        StepId parent;
        /// The child that the room last came back from.
        StepId redo;
        QString checkpoint;
    };

    /// The steps between two points of the tree, each in the order of travel.
    struct Route {
        QList<const Step*> undone;
        QList<const Step*> redone;
    };

    /// Oldest first, so a parent comes before its children.
    const SharedMap<quint64, Entry>& entries() const { return m_entries; }
    qsizetype size() const { return m_entries.size(); }
    const Entry& at(qsizetype row) const { return *m_entries.at(row); }
    const Entry* find(StepId id) const;
    /// -1 for the start, or a step that is not there.
    qsizetype rowOf(StepId id) const;

    /// Null at the start.
    StepId current() const { return m_current; }
    /// What Redo would bring back; null if nothing.
    StepId next() const;

    /// `target` must be the start or a step that is there.
    Route routeTo(StepId target) const;

    /// The step follows the current one, and becomes it.
    void record(Step step, HistoryCap cap = {});
    void moveTo(StepId target);
    void setCheckpoint(StepId id, const QString& title);

    /// For reading a snapshot: entries come in their order, and then the position.
    void restoreEntry(Entry entry);
    void restorePosition(StepId current, StepId redoAtStart);
    StepId redoAtStart() const { return m_redoAtStart; }

private:
    void setRedo(StepId parent, StepId child);
    void dropOldest(HistoryCap cap);

    SharedMap<quint64, Entry> m_entries;
    SharedMap<StepId, quint64> m_serials;
    quint64 m_lastSerial = 0;
    qsizetype m_changedNodes = 0;
    StepId m_current;
    StepId m_redoAtStart;
};

} // namespace diorama
