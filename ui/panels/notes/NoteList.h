// The list of notes. A click selects one and goes to its view, and its box marks it as done.
#pragma once

#include "ui/panels/notes/NoteModel.h"
#include "ui/widgets/Throttle.h"
#include "ui/widgets/lists/RowList.h"

namespace diorama {

class Following;
class Workspace;

class NoteList : public RowList {
    Q_OBJECT

public:
    NoteList(Workspace& workspace, Following& following);

    const NoteModel& notes() const { return m_model; }
    void setShowsDone(bool showsDone);

protected:
    void paintRow(RowPainter& painter, int row) const override;
    QString emptyText() const override;
    bool takesKey(const QKeyEvent& key) const override;
    void actOnKey(const QKeyEvent& key, int row) override;
    void press(int row, const QMouseEvent& event) override;
    void openMenu(int row, QPoint onScreen) override;

private:
    void visit(Key key);
    void toggleDone(Key key);

    Workspace& m_workspace;
    Following& m_following;
    NoteModel m_model;
    Throttle m_throttle;
};

} // namespace diorama
