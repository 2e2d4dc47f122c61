#include "core/base/JobRunner.h"

#include "core/base/CallQueue.h"

#include <condition_variable>
#include <list>
#include <thread>
#include <vector>

namespace diorama {

class JobRunner::Pool {
public:
    explicit Pool(size_t maxThreads) : m_maxThreads(maxThreads) {}

    CallQueue& replies() { return m_replies; }

    std::stop_source add(Body body) {
        const std::lock_guard lock(m_mutex);
        const size_t ahead = m_waiting.size() + m_running.size();
        m_waiting.push_back({std::move(body), {}, ahead >= m_maxThreads});
        if (ahead >= m_threads.size() && m_threads.size() < m_maxThreads) {
            m_threads.emplace_back([this](const std::stop_token& closing) { serve(closing); });
        }
        m_jobAdded.notify_one();
        return m_waiting.back().stop;
    }

    void cancelAll() {
        const std::lock_guard lock(m_mutex);
        for (std::list<Entry>* entries : {&m_waiting, &m_running, &m_ended}) {
            for (Entry& entry : *entries) {
                entry.stop.request_stop();
            }
        }
    }

    void waitUntilIdle() {
        std::unique_lock lock(m_mutex);
        m_jobEnded.wait(lock, [this] { return m_waiting.empty() && m_running.empty(); });
    }

private:
    struct Entry {
        Body body;
        std::stop_source stop;
        /// One that found a thread free counts as begun, however late that thread wakes.
        bool hadToWait = false;
        Reply reply;
    };

    void serve(const std::stop_token& closing) {
        std::unique_lock lock(m_mutex);
        while (m_jobAdded.wait(lock, closing, [this] { return !m_waiting.empty(); })) {
            const auto entry = m_waiting.begin();
            m_running.splice(m_running.end(), m_waiting, entry);
            lock.unlock();
            if (!entry->hadToWait || !entry->stop.stop_requested()) {
                entry->reply = entry->body(entry->stop.get_token());
            }
            // What the job has captured may be large, and is freed here so that the owner is spared that.
            entry->body = {};
            lock.lock();
            m_ended.splice(m_ended.end(), m_running, entry);
            m_replies.post([this] { handBackFirst(); });
            m_jobEnded.notify_all();
        }
    }

    void handBackFirst() {
        std::unique_lock lock(m_mutex);
        const Entry entry = std::move(m_ended.front());
        m_ended.pop_front();
        lock.unlock();
        if (entry.reply && !entry.stop.stop_requested()) {
            entry.reply();
        }
    }

    const size_t m_maxThreads;
    CallQueue m_replies;
    std::mutex m_mutex;
    std::condition_variable_any m_jobAdded;
    std::condition_variable m_jobEnded;
    /// A job goes through these three in turn.
    std::list<Entry> m_waiting;
    std::list<Entry> m_running;
    std::list<Entry> m_ended;
    /// Last, so that they end before what they use.
    std::vector<std::jthread> m_threads;
};

JobRunner::JobRunner(int maxThreads) : m_pool(std::make_unique<Pool>(size_t(std::max(maxThreads, 1)))) {}

JobRunner::~JobRunner() {
    m_pool->waitUntilIdle();
}

std::stop_source JobRunner::start(Body body) {
    return m_pool->add(std::move(body));
}

void JobRunner::post(std::function<void()> report) {
    m_pool->replies().post(std::move(report));
}

void JobRunner::cancelAll() {
    m_pool->cancelAll();
}

void JobRunner::finishAll() {
    m_pool->waitUntilIdle();
    m_pool->replies().flush();
}

} // namespace diorama
