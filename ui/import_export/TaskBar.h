// Runs imports and exports off the window's thread, one after another, and shows each with a Cancel button.
#pragma once

#include "core/import/Conversion.h"

#include <QWidget>

#include <deque>
#include <thread>

class QLabel;
class QProgressBar;

namespace diorama {

class TaskBar : public QWidget {
    Q_OBJECT

public:
    /// Runs on the window's thread, unless its task is cancelled.
    using Finish = std::function<void()>;

    struct Task {
        /// Plain text.
        QString title;
        std::function<Finish(const ConversionWatch&)> work;
        /// It has its own copy of the scene, so it is finished even if the window leaves that or closes.
        bool isExport = false;
    };

    explicit TaskBar(QWidget* parent = nullptr);
    ~TaskBar() override;

    void run(Task task);
    void cancelAllButExports();
    /// Whether `cancelAllButExports` would cancel anything.
    bool isImporting() const;
    bool isBusy() const { return !m_tasks.empty(); }

private:
    void startNext();
    void finish(const Finish& then);

    QLabel* m_title;
    QProgressBar* m_bar;
    /// The first is running.
    std::deque<Task> m_tasks;
    std::jthread m_thread;
};

} // namespace diorama
