// What a session does about the first invariant that breaks in its process.
//
// From then on the Model may be wrong, and the journal goes on recording it. So the journal is first copied,
// as it is on disk, into a stored room of its own, which is never pruned. Then a report goes into the
// `recovery` folder, and the user is told. The session itself carries on.
#pragma once

#include "core/base/Invariant.h"
#include "core/session/SessionStatus.h"
#include "core/store/journal/JournalWriter.h"

namespace diorama {

class BugReporter {
public:
    /// `tell` is called on the thread that found the bug.
    BugReporter(JournalPlace journal, std::function<void(const Notice&)> tell);

private:
    void report(const char* rule);

    const JournalPlace m_journal;
    const std::function<void(const Notice&)> m_tell;
    bool m_hasReported = false;
    InvariantWatcher m_watcher{[this](const char* rule) { report(rule); }};
};

} // namespace diorama
