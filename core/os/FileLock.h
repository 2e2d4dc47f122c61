// An exclusive lock on a file. The system frees it on any death, and child programs do not inherit it.
// Two locks on one file exclude each other within one process too. The file can be read, written and
// removed while it is locked.
#pragma once

#include "core/base/Result.h"
#include "core/os/Descriptor.h"

#include <optional>

namespace diorama {

class FileLock {
public:
    /// Never waits. Makes the file, for this user alone, if it is missing, and leaves its contents as they
    /// are.
    static Result<FileLock> tryAcquire(const QString& path);
    /// Only looks, so it cannot make anyone's `tryAcquire` fail.
    static bool isHeld(const QString& path);
    /// Renames the folder that the lock is in, and returns the lock at its new place. Empty if a folder with
    /// something in it has that name, or if someone else was the first to take the lock there.
    static std::optional<FileLock> renameFolder(FileLock lock, const QString& newFolder);

    const QString& path() const { return m_path; }

private:
    FileLock(QString path, Descriptor file);

    QString m_path;
    Descriptor m_file;
};

} // namespace diorama
