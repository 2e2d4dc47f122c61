// Does slow work off the window's thread, one job after another, and hands each result back.
#pragma once

#include <QThreadPool>

namespace diorama {

class Worker : public QObject {
public:
    Worker() { m_thread.setMaxThreadCount(1); }

    /// Destroying the worker waits for every `job`, and drops each `done` that is still to come.
    template <typename Job, typename Done>
    void run(Job job, Done done) {
        m_thread.start([this, job, done] {
            QMetaObject::invokeMethod(
                this, [done, result = job()] { done(result); }, Qt::QueuedConnection);
        });
    }

private:
    QThreadPool m_thread;
};

} // namespace diorama
