#include "core/os/FileStatus.h"

#include "core/base/Bytes.h"
#include "core/base/Ids.h"
#include "core/os/windows/Win32.h"

namespace diorama {

std::optional<FileStatus> statusOf(const QString& path) {
    const Handle file = openShared(path, FILE_READ_ATTRIBUTES);
    BY_HANDLE_FILE_INFORMATION status{};
    if (!file || !::GetFileInformationByHandle(file.get(), &status)) {
        return std::nullopt;
    }
    const auto joined = [](DWORD high, DWORD low) { return quint64(high) << 32 | low; };
    const auto bytes = qint64(joined(status.nFileSizeHigh, status.nFileSizeLow));
    const bool isFolder = (status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    ByteWriter marks;
    marks.fixed<qint64>(bytes);
    marks.fixed<qint64>(
        qint64(joined(status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime)));
    // Backups and cloud folders change the other attributes of a file that stays the same.
    marks.fixed<qint64>(status.dwFileAttributes & FILE_ATTRIBUTE_READONLY);
    return FileStatus{.isFile = !isFolder && ::GetFileType(file.get()) == FILE_TYPE_DISK,
                      .isFolder = isFolder,
                      .bytes = bytes,
                      .fingerprint = quint64(digestOf(marks.view())) | 1,
                      .device = status.dwVolumeSerialNumber,
                      .inode = joined(status.nFileIndexHigh, status.nFileIndexLow)};
}

} // namespace diorama
