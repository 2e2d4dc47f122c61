// These are the C library's descriptors, which is what QFile gives out too.
#include "core/os/Descriptor.h"

#include "core/os/windows/Win32.h"

#include <io.h>

namespace diorama {
namespace {

/// Some network disks can neither sync nor reserve.
Result<> failureUnlessUnsupported() {
    const DWORD error = ::GetLastError();
    const bool isUnsupported = error == ERROR_INVALID_FUNCTION || error == ERROR_NOT_SUPPORTED ||
                               error == ERROR_CALL_NOT_IMPLEMENTED;
    return isUnsupported ? Result<>() : failure(errorText(error));
}

} // namespace

Descriptor::~Descriptor() {
    if (isOpen()) {
        ::_close(m_number);
    }
}

Result<> syncToDisk(int descriptor) {
    return ::FlushFileBuffers(handleOf(descriptor)) ? Result<>() : failureUnlessUnsupported();
}

Result<> syncFolder(const QString& path) {
    // NTFS writes its log of names out. Other file systems refuse, and have no other way.
    if (const Handle folder = openShared(path, FILE_APPEND_DATA)) {
        ::FlushFileBuffers(folder.get());
    }
    return {};
}

Result<> reserveSpace(int descriptor, qint64 bytes) {
    // Asking for less than the file's length would cut it short.
    LARGE_INTEGER length{};
    if (!::GetFileSizeEx(handleOf(descriptor), &length) || bytes <= length.QuadPart) {
        return {};
    }
    FILE_ALLOCATION_INFO wanted{};
    wanted.AllocationSize.QuadPart = bytes;
    return ::SetFileInformationByHandle(handleOf(descriptor), FileAllocationInfo, &wanted, sizeof wanted)
               ? Result<>()
               : failureUnlessUnsupported();
}

// Sockets are handles, of which a process may have millions.
void raiseDescriptorLimit() {}

} // namespace diorama
