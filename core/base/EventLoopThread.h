// An object that is made, used and destroyed on a thread of its own, which has an event loop. It is for what
// lives on and waits for sockets and timers, such as the relay. Work that ends with a result is for a
// JobRunner.
#pragma once

#include "core/base/Mailbox.h"

#include <QEventLoop>

#include <thread>

namespace diorama {

/// It answers through a CallQueue of its owner's.
template <typename Object>
class EventLoopThread {
public:
    using Call = std::function<void(Object&)>;

    template <typename... Arguments>
    explicit EventLoopThread(Arguments... arguments)
        : m_thread([this, ... arguments = std::move(arguments)]() mutable {
              QEventLoop loop;
              Object object(std::move(arguments)...);
              const typename Mailbox<Call>::Reader reader(
                  m_calls, [&](const Call& call) { call ? call(object) : loop.quit(); });
              loop.exec();
          }) {}

    /// Waits for the calls that were posted.
    ~EventLoopThread() { m_calls.post(Call()); }

    void post(Call call) { m_calls.post(std::move(call)); }

private:
    Mailbox<Call> m_calls;
    /// Waiting for a QThread ends before OpenSSL has let go of the thread, which then races with our exit.
    std::jthread m_thread;
};

} // namespace diorama
