#include "core/os/Descriptor.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace diorama {

Descriptor::~Descriptor() {
    if (isOpen()) {
        ::close(m_number);
    }
}

Result<> syncToDisk(int descriptor) {
    // EINVAL is a file system that has no way to sync.
    if (::fdatasync(descriptor) != 0 && errno != EINVAL) {
        return failure(qt_error_string(errno));
    }
    return {};
}

Result<> syncFolder(const QString& path) {
    const Descriptor folder(::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    // A folder that may be written but not listed cannot be synced.
    if (folder.isOpen() && ::fsync(folder.number()) != 0 && errno != EINVAL) {
        return failure(qt_error_string(errno));
    }
    return {};
}

Result<> reserveSpace(int descriptor, qint64 bytes) {
    if (bytes > 0 && ::fallocate(descriptor, FALLOC_FL_KEEP_SIZE, 0, bytes) != 0 && errno != EOPNOTSUPP) {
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
