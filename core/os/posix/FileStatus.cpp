#include "core/os/FileStatus.h"

#include "core/base/Bytes.h"
#include "core/base/Ids.h"

#include <QFile>

#include <sys/stat.h>

namespace diorama {

std::optional<FileStatus> statusOf(const QString& path) {
    struct stat status {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0) {
        return std::nullopt;
    }
    ByteWriter marks;
    marks.fixed<qint64>(status.st_size);
    marks.fixed<qint64>(status.st_mtim.tv_sec);
    marks.fixed<qint64>(status.st_mtim.tv_nsec);
    marks.fixed<qint64>(status.st_mode);
    return FileStatus{.isFile = S_ISREG(status.st_mode),
                      .isFolder = S_ISDIR(status.st_mode),
                      .bytes = status.st_size,
                      .fingerprint = quint64(digestOf(marks.view())) | 1,
                      .device = status.st_dev,
                      .inode = status.st_ino};
}

} // namespace diorama
