#include "core/os/FileStatus.h"

namespace diorama {

bool isSameFile(const QString& one, const QString& other) {
    const auto first = statusOf(one);
    const auto second = statusOf(other);
    return first && second && first->device == second->device && first->inode == second->inode;
}

quint64 fingerprintOf(const QString& path) {
    return statusOf(path).value_or(FileStatus()).fingerprint;
}

} // namespace diorama
