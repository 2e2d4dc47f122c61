#include "core/os/BusyFiles.h"

#include <cerrno>
#include <cstdio>
#include <unistd.h>

namespace diorama {

bool openWhenFree(QFile& file, QIODevice::OpenMode mode) {
    return file.open(mode);
}

Result<> moveFile(const QString& from, const QString& to) {
    if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0) {
        return failure(qt_error_string(errno));
    }
    return {};
}

Result<> removeFile(const QString& path) {
    if (QFile::exists(path) && ::unlink(QFile::encodeName(path).constData()) != 0 && errno != ENOENT) {
        return failure(qt_error_string(errno));
    }
    return {};
}

} // namespace diorama
