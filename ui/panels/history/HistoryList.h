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

    /// In this window alone.
    void lookAt(StepId step);
    void name(StepId step);

    const std::optional<Person>& person() const { return m_filter.person; }
    void setPerson(const std::optional<Person>& person);
    bool followsSelection() const { return m_followsSelection; }
    void setFollowsSelection(bool follows);

signals:
    void filterChanged();

protected:
    void paintRow(RowPainter& painter, int row) const override;
    QString emptyText() const override;
    void goTo(int row, Qt::KeyboardModifiers modifiers) override;
    bool takesKey(const QKeyEvent& key) const override;
    void actOnKey(const QKeyEvent& key, int row) override;
    void press(int row, const QMouseEvent& event) override;
    void openMenu(int row, QPoint onScreen) override;

private:
    void catchUp();
    void followSelection();
    /// With the whole room.
    void jump(StepId step);
    void compareWith(StepId step);
    void paintHeading(RowPainter& painter, int row) const;
    void paintLanes(RowPainter& painter, int row) const;
    int lanesWidth(int row) const;
    bool canRevert(int row) const;
    bool isUndone(int row) const;
    void selectChangedBy(StepId step);

    Workspace& m_workspace;
    StepModel m_model;
    StepFilter m_filter;
    bool m_followsSelection = false;
    Throttle m_throttle;
    /// One has moved through the history oneself, so the list goes along.
    bool m_showsCurrent = false;
};

} // namespace diorama
