// The list in the Problems panel.
#pragma once

#include "ui/panels/problems/ProblemModel.h"
#include "ui/widgets/lists/RowList.h"

namespace diorama {

class Workspace;

class ProblemRows : public RowList {
    Q_OBJECT

public:
    explicit ProblemRows(Workspace& workspace);

    const ProblemModel& problems() const { return m_model; }
    /// If the chosen problem is gone, none is chosen, so that no click meets the fix of another.
    void showList(const ProblemList& list);
    /// -1 for none.
    int chosenRow() const { return m_chosen; }

signals:
    void chosen();
    void fixRequested();

protected:
    void paintRow(RowPainter& painter, int row) const override;
    QString emptyText() const override;
    void goTo(int row, Qt::KeyboardModifiers modifiers) override;
    void actOnKey(const QKeyEvent& key, int row) override;
    void press(int row, const QMouseEvent& event) override;

private:
    Workspace& m_workspace;
    ProblemModel m_model;
    int m_chosen = -1;
};

} // namespace diorama
