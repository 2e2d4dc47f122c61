#include "core/os/FileAccess.h"

#include "core/os/Descriptor.h"

#include <QFile>

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace diorama {
namespace {

constexpr char accessListAttribute[] = "system.posix_acl_access";

QByteArray accessListOf(const QByteArray& path) {
    QByteArray list(XATTR_SIZE_MAX, Qt::Uninitialized);
    const ssize_t size = ::getxattr(path.constData(), accessListAttribute, list.data(), size_t(list.size()));
    return list.first(std::max<ssize_t>(size, 0));
}

bool giveAccess(int descriptor, const struct stat& wanted, const QByteArray& accessList) {
    // Only root can give a file away, but anyone can give it to a group of theirs.
    if (::fchown(descriptor, wanted.st_uid, wanted.st_gid) != 0) {
        std::ignore = ::fchown(descriptor, uid_t(-1), wanted.st_gid);
    }
    bool hasList = true;
    if (accessList.isEmpty()) {
        ::fremovexattr(descriptor, accessListAttribute);
    } else {
        hasList = ::fsetxattr(descriptor, accessListAttribute, accessList.constData(),
                              size_t(accessList.size()), 0) == 0;
    }
    ::fchmod(descriptor, wanted.st_mode & ALLPERMS);
    // The outcome counts, since a FAT or SMB disk refuses these calls and yet makes all its files alike.
    struct stat given {};
    return hasList && ::fstat(descriptor, &given) == 0 && given.st_uid == wanted.st_uid &&
           given.st_gid == wanted.st_gid && (given.st_mode & ACCESSPERMS) == (wanted.st_mode & ACCESSPERMS);
}

} // namespace

bool copyAccess(const QString& model, int descriptor) {
    const QByteArray name = QFile::encodeName(model);
    struct stat wanted {};
    return ::stat(name.constData(), &wanted) != 0 || giveAccess(descriptor, wanted, accessListOf(name));
}

void shareLike(const QString& model, const QString& path) {
    const QByteArray name = QFile::encodeName(model);
    const Descriptor file(::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW));
    struct stat wanted {};
    struct stat present {};
    // Where access lists are in use, the folder's default list has decided already.
    if (::stat(name.constData(), &wanted) != 0 || ::fstat(file.number(), &present) != 0 ||
        !accessListOf(name).isEmpty()) {
        return;
    }
    wanted.st_mode = (wanted.st_mode & DEFFILEMODE) | S_IRUSR | S_IWUSR;
    if (S_ISDIR(present.st_mode)) {
        // Whoever may read the file may enter the folder.
        const mode_t readers = wanted.st_mode & (S_IRUSR | S_IRGRP | S_IROTH);
        wanted.st_mode |= (readers >> 2) | (present.st_mode & S_ISGID);
    }
    giveAccess(file.number(), wanted, {});
}

} // namespace diorama
