// The history's list, with its branches drawn beside the steps.
#pragma once

#include "ui/panels/history/StepModel.h"
#include "ui/widgets/Throttle.h"
#include "ui/widgets/lists/RowList.h"

namespace diorama {

class Workspace;

class HistoryList : public RowList {
    Q_OBJECT

public:
    explicit HistoryList(Workspace& workspace);

    void jump(StepId step);
    void name(StepId step);

protected:
    void paintRow(RowPainter& painter, int row) const override;
    bool takesKey(const QKeyEvent& key) const override;
    void actOnKey(const QKeyEvent& key, int row) override;
    void press(int row, const QMouseEvent& event) override;
    void openMenu(int row, QPoint onScreen) override;

private:
    void catchUp();
    void paintLanes(RowPainter& painter, int row) const;
    int lanesWidth(int row) const;
    bool canRevert(int row) const;
    bool isUndone(int row) const;
    void selectChangedBy(StepId step);

    Workspace& m_workspace;
    StepModel m_model;
    Throttle m_throttle;
    /// One has moved through the history oneself, so the list goes along.
    bool m_showsCurrent = false;
};

} // namespace diorama
