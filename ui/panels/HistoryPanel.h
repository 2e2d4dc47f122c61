// The room's tree of steps, newest first: who did what, and a click to go there.
#pragma once

#include <QWidget>

namespace diorama {

class Workspace;

class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Asks, in place, for a name for the current step.
    void startCheckpoint();
};

} // namespace diorama
