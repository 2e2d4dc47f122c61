// A window's imports and exports. They run off its thread, one after another.
#pragma once

#include "core/import/Conversion.h"

#include <QObject>

#include <list>

namespace diorama {

class JobRunner;

class TaskQueue : public QObject {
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

    TaskQueue();
    /// Waits for the exports.
    ~TaskQueue() override;

    void run(Task task);
    void cancelCurrent();
    void cancelAllButExports();
    /// Whether `cancelAllButExports` would cancel anything.
    bool isImporting() const;
    bool isExporting() const;
    bool isBusy() const { return !m_tasks.empty(); }

    /// These two are about the current task, so it must be busy.
    const QString& title() const { return m_tasks.front().title; }
    /// From 0 to 1. Nothing until the task has told.
    std::optional<double> progress() const { return m_tasks.front().progress; }

signals:
    void changed();

private:
    struct Pending {
        QString title;
        bool isExport = false;
        std::stop_source job;
        std::optional<double> progress;
    };

    void noteProgress(const std::stop_token& job, double done);

    /// The first is the current one. A task that is cancelled leaves at once, though its job may take a
    /// moment.
    std::list<Pending> m_tasks;
    std::unique_ptr<JobRunner> m_jobs;
};

} // namespace diorama
