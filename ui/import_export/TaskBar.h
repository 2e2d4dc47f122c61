// Shows the current import or export in the status bar, with a Cancel button. It hides while there is none.
#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace diorama {

class TaskQueue;

class TaskBar : public QWidget {
    Q_OBJECT

public:
    explicit TaskBar(TaskQueue& tasks, QWidget* parent = nullptr);

private:
    void refresh(const TaskQueue& tasks);

    QLabel* m_title;
    QProgressBar* m_bar;
};

} // namespace diorama
