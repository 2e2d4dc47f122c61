// Runs slow jobs on other threads, and hands each result back to the event loop of its owner.
#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <type_traits>

namespace diorama {

/// It is made, used and destroyed on one thread, the owner's. Its own threads start when they are first
/// needed. They are the standard library's, whose locks TSan can see, as it cannot those in a packaged
/// QThreadPool.
///
/// Jobs begin in the order in which they were given, so with one thread they also end in that order.
///
/// A job is cancelled through the `stop_source` that `run` returns. Its result is then never handed back. If
/// it was still waiting for a thread, it does not run. Otherwise it runs on until it looks at its
/// `stop_token`.
class JobRunner {
public:
    explicit JobRunner(int maxThreads = 1);
    /// Waits for the jobs, also for those that have not begun. Results that have not been handed back are
    /// dropped.
    ~JobRunner();

    /// `job` runs on another thread, and may take a `std::stop_token`. `done` gets what it returns, on the
    /// owner's thread, and may destroy the runner.
    template <typename Work, typename Done>
    std::stop_source run(Work job, Done done) {
        return start([job = std::move(job), done = std::move(done)](const std::stop_token& stop) mutable {
            return Reply([done = std::move(done), result = call(job, stop)] { done(result); });
        });
    }

    /// For a job whose result nobody needs.
    template <typename Work>
    std::stop_source run(Work job) {
        return start([job = std::move(job)](const std::stop_token& stop) mutable {
            call(job, stop);
            return Reply();
        });
    }

    /// For a job to report its progress: `report` is called on the owner's thread, ahead of the job's result.
    void post(std::function<void()> report);

    void cancelAll();
    /// Blocks until the jobs given so far have ended, and hands back their results.
    void finishAll();

private:
    class Pool;
    /// Hands a result back. May be empty.
    using Reply = std::function<void()>;
    using Body = std::function<Reply(const std::stop_token&)>;

    template <typename Work>
    static auto call(Work& job, const std::stop_token& stop) {
        if constexpr (std::is_invocable_v<Work&>) {
            return job();
        } else {
            return job(stop);
        }
    }

    std::stop_source start(Body body);

    std::unique_ptr<Pool> m_pool;
};

} // namespace diorama
