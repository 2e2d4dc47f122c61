// What the system knows of a file or a folder, with links followed.
#pragma once

#include <QString>

#include <optional>

namespace diorama {

struct FileStatus {
    bool isFile = false;
    bool isFolder = false;
    qint64 bytes = 0;
    /// Another number once the file has been written or its permissions have changed. Never zero.
    quint64 fingerprint = 0;
    /// Of its drive, for as long as that is plugged in, and of the file on the drive.
    quint64 device = 0;
    quint64 inode = 0;
};

std::optional<FileStatus> statusOf(const QString& path);

/// Whether both exist and are one file, whatever links lead to it.
bool isSameFile(const QString& one, const QString& other);

/// Zero if there is no such file.
quint64 fingerprintOf(const QString& path);

} // namespace diorama
