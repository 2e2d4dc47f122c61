// The threads that do a session's slow work. They are the standard library's, whose locks the thread
// sanitizer can see, as it cannot those in a packaged QThreadPool.
#pragma once

#include <array>
#include <condition_variable>
#include <deque>
#include <functional>
#include <thread>

namespace diorama {

class Workers {
public:
    Workers();

    /// All that was given is done before the destructor returns.
    void give(std::function<void()> work);

private:
    void run(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::deque<std::function<void()>> m_work;
    /// Two, so that a snapshot for a newcomer does not hold up an Edit.
    std::array<std::jthread, 2> m_threads;
};

} // namespace diorama
