#include "core/os/FileLock.h"

#include "core/base/Ids.h"
#include "core/base/Text.h"
#include "core/os/Folders.h"
#include "core/os/Paths.h"

#include <QDir>

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>

namespace diorama {
namespace {

struct flock wholeFile() {
    struct flock range {};
    range.l_type = F_WRLCK;
    range.l_whence = SEEK_SET;
    return range;
}

bool isUnlinked(const Descriptor& file) {
    struct stat status {};
    return ::fstat(file.number(), &status) == 0 && status.st_nlink == 0;
}

/// A server that has no lock service refuses every lock. A file on this machine is then locked in its place,
/// which still keeps this machine's programs apart. Empty for any other error.
QString standInFor(const QString& path, int error) {
    if ((error != ENOLCK && error != ENOSYS && error != EOPNOTSUPP) || path.endsWith(".stand-in")) {
        return {};
    }
    const QString name = toHex(digestOf(comparablePath(path).toUtf8()));
    return runtimeFolder("locks")
        .map([&](const QString& folder) -> QString { return folder + u'/' + name + ".stand-in"; })
        .value_or(QString());
}

} // namespace

FileLock::FileLock(QString path, Descriptor file) : m_path(std::move(path)), m_file(std::move(file)) {}

Result<FileLock> FileLock::tryAcquire(const QString& path) {
    const QByteArray name = QFile::encodeName(path);
    while (true) {
        Descriptor file(::open(name.constData(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
        auto range = wholeFile();
        if (!file.isOpen() || ::fcntl(file.number(), F_OFD_SETLK, &range) != 0) {
            const int error = errno;
            if (const QString standIn = file.isOpen() ? standInFor(path, error) : QString();
                !standIn.isEmpty()) {
                return tryAcquire(standIn).map(
                    [&](FileLock lock) { return FileLock(path, std::move(lock.m_file)); });
            }
            return failure(error == EAGAIN
                               ? Text::tr("%1 is in use by another copy of Diorama.").arg(path)
                               : Text::tr("Cannot lock %1: %2").arg(path, qt_error_string(error)));
        }
        // The last holder may have removed the file after we opened it, and a lock on that excludes nobody.
        if (!isUnlinked(file)) {
            return FileLock(path, std::move(file));
        }
    }
}

bool FileLock::isHeld(const QString& path) {
    const QByteArray name = QFile::encodeName(path);
    const Descriptor file(::open(name.constData(), O_RDONLY | O_CLOEXEC));
    // Callers clear away what is not held, so in doubt (out of descriptors, say) it is held.
    if (!file.isOpen()) {
        return errno != ENOENT && errno != ENOTDIR;
    }
    auto range = wholeFile();
    if (::fcntl(file.number(), F_OFD_GETLK, &range) == 0) {
        return range.l_type != F_UNLCK;
    }
    const QString standIn = standInFor(path, errno);
    return standIn.isEmpty() || isHeld(standIn);
}

std::optional<FileLock> FileLock::renameFolder(FileLock lock, const QString& newFolder) {
    const QFileInfo file(lock.m_path);
    if (!QDir().rename(file.path(), newFolder)) {
        return std::nullopt;
    }
    return FileLock(newFolder + u'/' + file.fileName(), std::move(lock.m_file));
}

} // namespace diorama
