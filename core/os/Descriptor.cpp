#include "core/os/Descriptor.h"

#include <sys/resource.h>
#include <unistd.h>

namespace diorama {

Descriptor::~Descriptor() {
    if (isOpen()) {
        ::close(m_number);
    }
}

void raiseDescriptorLimit() {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &limit);
}

} // namespace diorama
