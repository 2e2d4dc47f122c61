// The room's tree of steps, newest first: who did what and when, and a click to look at it.
#pragma once

#include <QWidget>

class QMenu;

namespace diorama {

class HistoryList;
class Workspace;

class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Asks, in place, for a name for the current step.
    void startCheckpoint();

    QSize sizeHint() const override { return {260, 240}; }

private:
    QWidget* makeOldStepStrip();
    QWidget* makeFilterStrip();
    void listCheckpoints(QMenu& menu);
    void listFilters(QMenu& menu);

    Workspace& m_workspace;
    HistoryList* m_list;
};

} // namespace diorama
