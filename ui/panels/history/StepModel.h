// The history's rows: its steps from the newest down, and then the start. A heading stands wherever the day
// changes. The order is always the history's, so a clock that is wrong only adds headings.
#pragma once

#include "core/edit/Model.h"
#include "ui/panels/history/Lanes.h"
#include "ui/panels/history/StepFilter.h"
#include "ui/widgets/lists/RowModel.h"

#include <QDate>
#include <QHash>

namespace diorama {

class StepModel : public RowModel {
    Q_OBJECT

public:
    enum class State : quint8 { Undone, InEffect, Reverted };

    /// It may be any history, such as the one that a rejoin brings.
    void show(const Model& model, const StepFilter& filter = {});
    bool isFiltered() const { return m_isFiltered; }
    const History& history() const { return m_history; }

    /// A heading answers the questions below as the step under it does.
    bool isHeading(int row) const { return m_rows[row].day.has_value(); }
    /// Null for the start.
    const History::Entry* entryAt(int row) const;
    StepId stepAt(int row) const;
    /// -1 for a step that is not there, or not listed.
    int rowOf(StepId step) const;
    State stateAt(int row) const { return m_states[indexOf(row)]; }
    /// Empty unless the step is undone and it is known by whom. A look at an older step undoes nothing.
    QString undoerAt(int row) const { return m_undoers.value(indexOf(row)); }
    const LaneRow& lanesAt(int row) const { return m_lanes[indexOf(row)]; }

    RowId idAt(int row) const override;
    int rowOfId(RowId id) const override;
    QString textAt(int row) const override;
    QString toolTipAt(int row) const override;

private:
    struct Row {
        /// Of the step, counted up from the start.
        int index = 0;
        /// For a heading. It is not valid over steps that have no time.
        std::optional<QDate> day;
    };

    int indexOf(int row) const { return m_rows[row].index; }
    void listRows(const StepFilter& filter);
    void layOut(const Scene& scene);
    void judgeSteps(const std::vector<StepParents>& parents, const Scene& scene);

    History m_history;
    bool m_isFiltered = false;
    std::vector<Row> m_rows;
    std::vector<LaneRow> m_lanes;
    std::vector<State> m_states;
    QHash<int, QString> m_undoers;
};

} // namespace diorama
