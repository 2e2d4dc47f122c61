// Preloaded into a program, this makes the folder that DIORAMA_NETWORK_DISK names behave as the worst of
// network disks: it refuses shared mappings, sockets and locks.
#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <string_view>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

namespace {

using Path = std::array<char, PATH_MAX>;

bool isOnDisk(const char* path) {
    const char* disk = std::getenv("DIORAMA_NETWORK_DISK");
    Path real{};
    return disk && ::realpath(path, real.data()) && std::string_view(real.data()).starts_with(disk);
}

bool isOnDisk(int descriptor) {
    Path link{};
    std::snprintf(link.data(), link.size(), "/proc/self/fd/%d", descriptor);
    return isOnDisk(link.data());
}

int refuse(int error) {
    errno = error;
    return -1;
}

} // namespace

// Under names of their own, since the system's headers declare the real ones in several ways.
long refusingMap(void* at, size_t bytes, int access, int flags, int descriptor, off_t offset) asm("mmap");
int refusingControl(int descriptor, int command, void* argument) asm("fcntl");
int refusingBind(int descriptor, const sockaddr_un* address, socklen_t bytes) asm("bind");

long refusingMap(void* at, size_t bytes, int access, int flags, int descriptor, off_t offset) {
    return (flags & MAP_SHARED) != 0 && descriptor >= 0 && isOnDisk(descriptor)
               ? refuse(ENODEV)
               : ::syscall(SYS_mmap, at, bytes, access, flags, descriptor, offset);
}

int refusingControl(int descriptor, int command, void* argument) {
    const bool isLock =
        command == F_SETLK || command == F_GETLK || command == F_OFD_SETLK || command == F_OFD_GETLK;
    return isLock && isOnDisk(descriptor) ? refuse(ENOLCK)
                                          : int(::syscall(SYS_fcntl, descriptor, command, argument));
}

int refusingBind(int descriptor, const sockaddr_un* address, socklen_t bytes) {
    Path folder{};
    if (address->sun_family == AF_UNIX) {
        const std::string_view path(address->sun_path);
        path.copy(folder.data(), path.rfind('/') + 1);
    }
    return isOnDisk(folder.data()) ? refuse(EOPNOTSUPP)
                                   : int(::syscall(SYS_bind, descriptor, address, bytes));
}

[[gnu::alias("mmap")]] long refusingLargeMap(void*, size_t, int, int, int, off_t) asm("mmap64");
[[gnu::alias("fcntl")]] int refusingLargeControl(int, int, void*) asm("fcntl64");
