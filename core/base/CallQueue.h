// Lets any thread have a function called on the event loop of another. Unlike a queued signal, TSan can
// follow it.
#pragma once

#include "core/base/Mailbox.h"

namespace diorama {

/// The calls are made in order, on the thread that the queue was made on, for as long as it lives.
class CallQueue {
public:
    using Call = std::function<void()>;

    void post(Call call) { m_mailbox.post(std::move(call)); }
    /// On its own thread: makes the calls that wait, without going back to the event loop.
    void flush() { QCoreApplication::sendPostedEvents(&m_reader); }

private:
    Mailbox<Call> m_mailbox;
    Mailbox<Call>::Reader m_reader{m_mailbox, [](const Call& call) { call(); }};
};

} // namespace diorama
