#include "core/os/LocalDisk.h"

#include "core/base/Ids.h"
#include "core/os/Descriptor.h"
#include "core/os/UserFolders.h"

#include <QFile>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fcntl.h>
#include <linux/magic.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/statfs.h>
#include <sys/un.h>
#include <unistd.h>

namespace diorama {
namespace {

/// New kinds of network disk keep appearing, and FUSE hides what it serves, so the local kinds are listed.
bool hasLocalFileSystem(const Descriptor& folder) {
    constexpr quint32 bcachefs = 0xca451a4e;
    constexpr quint32 jfs = 0x3153464a;
    constexpr quint32 zfs = 0x2fc12fc1;
    constexpr auto kinds = std::to_array<quint32>(
        {EXT4_SUPER_MAGIC, XFS_SUPER_MAGIC, BTRFS_SUPER_MAGIC, F2FS_SUPER_MAGIC, REISERFS_SUPER_MAGIC,
         TMPFS_MAGIC, RAMFS_MAGIC, OVERLAYFS_SUPER_MAGIC, ECRYPTFS_SUPER_MAGIC, bcachefs, jfs, zfs});
    struct statfs system {};
    return ::fstatfs(folder.number(), &system) == 0 &&
           std::ranges::find(kinds, quint32(system.f_type)) != kinds.end();
}

/// A disk that is only full, or cannot be written, is still the right place.
bool isRefusal(int error) {
    return error == ENODEV || error == EOPNOTSUPP || error == ENOSYS || error == EPERM || error == EINVAL;
}

bool refusesSharedMapping(const Descriptor& folder, const QByteArray& name) {
    const Descriptor file(::openat(folder.number(), name.constData(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR));
    if (!file.isOpen()) {
        return false;
    }
    void* bytes = ::mmap(nullptr, 1, PROT_READ | PROT_WRITE, MAP_SHARED, file.number(), 0);
    const bool isRefused = bytes == MAP_FAILED ? isRefusal(errno) : ::munmap(bytes, 1) != 0;
    ::unlinkat(folder.number(), name.constData(), 0);
    return isRefused;
}

bool refusesSocket(const Descriptor& folder, const QByteArray& name) {
    const Descriptor listener(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_un address{.sun_family = AF_UNIX};
    // The folder's own path may be too long for an address.
    const QByteArray path = "/proc/self/fd/" + QByteArray::number(folder.number()) + '/' + name;
    qstrncpy(address.sun_path, path.constData(), sizeof address.sun_path);
    const bool isRefused =
        ::bind(listener.number(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 &&
        isRefusal(errno);
    ::unlinkat(folder.number(), name.constData(), 0);
    return isRefused;
}

} // namespace

bool isOnLocalDisk(const QString& folder) {
    const Descriptor opened(
        ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    // A local kind may be a layer over a server's disk, so it is tried too.
    const QByteArray name = ".probe-" + hexOf(randomBits()).toLatin1();
    return hasLocalFileSystem(opened) && !refusesSharedMapping(opened, name) && !refusesSocket(opened, name);
}

QString lastingTemporaryRoot() {
    const QString root = QString("/var/tmp/diorama-%1").arg(::geteuid());
    // Another user may have taken the name.
    return makePrivateFolder(root) && isOwnRuntimeRoot(root) ? root : QString();
}

} // namespace diorama
