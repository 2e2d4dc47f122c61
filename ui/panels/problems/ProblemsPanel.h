// The scene's problems, with the whole text and the fix of the one that is chosen.
#pragma once

#include "ui/widgets/Throttle.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace diorama {

class ProblemMonitor;
class ProblemRows;
class Workspace;

class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace, QWidget* parent = nullptr);

    ProblemMonitor& monitor() const { return *m_monitor; }

    QSize sizeHint() const override { return {260, 200}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showChosen();
    void fixChosen();
    void fixAll();

    Workspace& m_workspace;
    ProblemMonitor* m_monitor;
    ProblemRows* m_rows;
    QWidget* m_details;
    QBoxLayout* m_detailsLayout;
    QLabel* m_text;
    QPushButton* m_fix;
    QPushButton* m_fixAll;
    Throttle m_throttle;
};

} // namespace diorama
