#include "tests/support/FullDisk.h"

#include <csignal>
#include <sys/resource.h>

namespace diorama::test {

std::function<void()> FullDisk::limitFiles(quint64 bytes) {
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit limit{bytes, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
    return [handler, usual] {
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
    };
}

} // namespace diorama::test
