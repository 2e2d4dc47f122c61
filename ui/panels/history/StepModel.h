// The history's rows: its steps from the newest down, and then the start.
#pragma once

#include "core/edit/Model.h"
#include "ui/panels/history/Lanes.h"
#include "ui/widgets/lists/RowModel.h"

#include <QHash>

namespace diorama {

class StepModel : public RowModel {
    Q_OBJECT

public:
    enum class State : quint8 { Undone, InEffect, Reverted };

    /// It may be any history, such as the one that a rejoin brings.
    void show(const Model& model);
    const History& history() const { return m_history; }

    /// Null for the start.
    const History::Entry* entryAt(int row) const;
    StepId stepAt(int row) const;
    /// -1 for a step that is not there.
    int rowOf(StepId step) const;
    State stateAt(int row) const { return m_states[indexOf(row)]; }
    /// Empty unless the step is undone and it is known by whom. A look at an older step undoes nothing.
    QString undoerAt(int row) const { return m_undoers.value(indexOf(row)); }
    const LaneRow& lanesAt(int row) const { return m_lanes[indexOf(row)]; }

    RowId idAt(int row) const override;
    int rowOfId(RowId id) const override { return rowOf({PeerId{id.first}, id.second}); }
    QString textAt(int row) const override;
    QString toolTipAt(int row) const override;

private:
    /// Counted up from the start.
    int indexOf(int row) const { return int(m_history.size()) - row; }
    void layOut(const Scene& scene);
    void judgeSteps(const std::vector<StepParents>& parents, const Scene& scene);

    History m_history;
    std::vector<LaneRow> m_lanes;
    std::vector<State> m_states;
    QHash<int, QString> m_undoers;
};

} // namespace diorama
