#include "core/os/Descriptor.h"

#include <cerrno>
#include <sys/resource.h>
#include <unistd.h>

namespace diorama {

Descriptor::~Descriptor() {
    if (isOpen()) {
        ::close(m_number);
    }
}

Result<> syncToDisk(int descriptor) {
    if (::fdatasync(descriptor) != 0) {
        return failure(qt_error_string(errno));
    }
    return {};
}

void raiseDescriptorLimit() {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &limit);
}

} // namespace diorama
