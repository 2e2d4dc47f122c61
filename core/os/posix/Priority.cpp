#include "core/os/Priority.h"

#include <QFile>

#include <algorithm>
#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace diorama {

void workInBackground() {
    // On Linux both priorities belong to the thread.
    constexpr int niceness = 10;
    ::setpriority(PRIO_PROCESS, 0, std::max(niceness, ::getpriority(PRIO_PROCESS, 0)));
    constexpr int oneThread = 1;
    constexpr int lowestOfBestEffort = 2 << 13 | 7;
    ::syscall(SYS_ioprio_set, oneThread, 0, lowestOfBestEffort);
}

void becomeExpendable() {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (QFile score("/proc/self/oom_score_adj"); score.open(QFile::WriteOnly)) {
        score.write("1000");
    }
}

} // namespace diorama
