// The two ways in which threads with event loops call each other. Unlike a queued signal, TSan can follow
// them.
#pragma once

#include "core/base/Mailbox.h"

#include <QEventLoop>

#include <thread>

namespace diorama {

/// Runs what any thread posts on the thread that it was made on, for as long as it lives.
class Errands {
public:
    using Errand = std::function<void()>;

    void post(Errand errand) { m_mailbox.post(std::move(errand)); }

private:
    Mailbox<Errand> m_mailbox;
    Mailbox<Errand>::Reader m_reader{m_mailbox, [](const Errand& errand) { errand(); }};
};

/// An object that is made, used and destroyed on a thread of its own, which has an event loop.
template <typename Object>
class Threaded {
public:
    using Call = std::function<void(Object&)>;

    template <typename... Arguments>
    explicit Threaded(Arguments... arguments)
        : m_thread([this, ... arguments = std::move(arguments)]() mutable {
              QEventLoop loop;
              Object object(std::move(arguments)...);
              const typename Mailbox<Call>::Reader reader(
                  m_calls, [&](const Call& call) { call ? call(object) : loop.quit(); });
              loop.exec();
          }) {}

    /// Waits for the calls that were posted.
    ~Threaded() { m_calls.post(Call()); }

    void post(Call call) { m_calls.post(std::move(call)); }

private:
    Mailbox<Call> m_calls;
    /// Waiting for a QThread ends before OpenSSL has let go of the thread, which then races with our exit.
    std::jthread m_thread;
};

} // namespace diorama
