#include "core/session/threads/Workers.h"

#include <utility>

namespace diorama {

Workers::Workers() {
    for (std::jthread& thread : m_threads) {
        thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
    }
}

void Workers::give(std::function<void()> work) {
    const std::lock_guard lock(m_mutex);
    m_work.push_back(std::move(work));
    m_wake.notify_one();
}

void Workers::run(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, stop, [this] { return !m_work.empty(); })) {
        std::function<void()> work = std::move(m_work.front());
        m_work.pop_front();
        lock.unlock();
        std::exchange(work, {})();
        lock.lock();
    }
}

} // namespace diorama
