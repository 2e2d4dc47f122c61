// Checks of our own rules, which run in release builds too. They are for bugs in Diorama: anything that
// input can cause is an error or a refusal instead.
//
// A program with a session goes on after a broken invariant, since stopping would cost the user more than
// the bug may. Its InvariantWatcher keeps the journal, writes a report and tells the user. A program with no
// watcher, such as the simulator or a fuzzer, prints the rule and aborts.
#pragma once

#include <QtGlobal>

#include <functional>

namespace diorama {

/// Tells every watcher, on the calling thread, and returns when they have finished.
void reportBrokenInvariant(const char* rule);

/// `rule` says in English what should hold. It goes into the report, and is how the check is found again.
inline void checkInvariant(bool holds, const char* rule) {
    if (!holds) [[unlikely]] {
        reportBrokenInvariant(rule);
    }
}

/// Hears of every invariant that breaks in this process, for as long as it lives.
class InvariantWatcher {
public:
    /// It may be called on any thread, but never on two at once. It must not check invariants itself.
    using Handler = std::function<void(const char* rule)>;

    explicit InvariantWatcher(Handler handler);
    ~InvariantWatcher();
    Q_DISABLE_COPY_MOVE(InvariantWatcher)

private:
    const Handler m_handler;
};

} // namespace diorama
