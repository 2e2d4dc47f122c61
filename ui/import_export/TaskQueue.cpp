#include "ui/import_export/TaskQueue.h"

#include "core/base/JobRunner.h"

namespace diorama {

TaskQueue::TaskQueue() : m_jobs(std::make_unique<JobRunner>()) {}

TaskQueue::~TaskQueue() {
    blockSignals(true);
    cancelAllButExports();
}

void TaskQueue::run(Task task) {
    const auto job = [this, &jobs = *m_jobs, work = std::move(task.work)](const std::stop_token& stop) {
        const auto report = [this, &jobs, stop](double done) {
            jobs.post([this, stop, done] { noteProgress(stop, done); });
        };
        return work({report, stop});
    };
    const auto done = [this](const Finish& finish) {
        m_tasks.pop_front();
        emit changed();
        finish();
    };
    m_tasks.push_back({task.title, task.isExport, m_jobs->run(job, done)});
    emit changed();
}

void TaskQueue::noteProgress(const std::stop_token& job, double done) {
    if (!job.stop_requested()) {
        m_tasks.front().progress = done;
        emit changed();
    }
}

void TaskQueue::cancelCurrent() {
    if (isBusy()) {
        m_tasks.front().job.request_stop();
        m_tasks.pop_front();
        emit changed();
    }
}

void TaskQueue::cancelAllButExports() {
    // From the back, or the next import would begin as soon as the current one has stopped.
    for (auto task = m_tasks.end(); task != m_tasks.begin();) {
        --task;
        if (!task->isExport) {
            task->job.request_stop();
        }
    }
    m_tasks.remove_if([](const Pending& task) { return !task.isExport; });
    emit changed();
}

bool TaskQueue::isExporting() const {
    return std::ranges::any_of(m_tasks, &Pending::isExport);
}

bool TaskQueue::isImporting() const {
    return !std::ranges::all_of(m_tasks, &Pending::isExport);
}

} // namespace diorama
