#include "core/os/Descriptor.h"

#include <sys/resource.h>
#include <unistd.h>

namespace diorama {

Descriptor::~Descriptor() {
    if (isOpen()) {
        ::close(m_number);
    }
}

long long raiseDescriptorLimit() {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &limit);
    return static_cast<long long>(limit.rlim_cur);
}

} // namespace diorama
