// The list of changes since the scene that the window compares with.
#pragma once

#include "ui/panels/changes/ChangeModel.h"
#include "ui/widgets/Throttle.h"
#include "ui/widgets/lists/RowList.h"

namespace diorama {

class Workspace;

class ChangeList : public RowList {
    Q_OBJECT

public:
    explicit ChangeList(Workspace& workspace);

    const ChangeModel& changes() const { return m_model; }

protected:
    void paintRow(RowPainter& painter, int row) const override;
    QString emptyText() const override;
    void goTo(int row, Qt::KeyboardModifiers modifiers) override;
    bool takesKey(const QKeyEvent& key) const override;
    void actOnKey(const QKeyEvent& key, int row) override;
    void press(int row, const QMouseEvent& event) override;
    void openMenu(int row, QPoint onScreen) override;

private:
    void frame(int row);
    void paintAuthors(RowPainter& painter, int row) const;

    Workspace& m_workspace;
    ChangeModel m_model;
    Throttle m_throttle;
};

} // namespace diorama
