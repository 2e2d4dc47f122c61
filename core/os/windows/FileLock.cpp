// Windows' locks are mandatory: nobody else can read or write a locked byte. So we lock bytes far beyond the
// file's end. And the only way to ask about a lock is to try it. So a holder locks two bytes: one that
// excludes other holders, and then a sign, which is the only one that `isHeld` tries.
#include "core/os/FileLock.h"

#include "core/base/Text.h"
#include "core/os/windows/Win32.h"

#include <QDir>

#include <fcntl.h>
#include <io.h>

namespace diorama {
namespace {

enum class LockedByte : DWORD { Exclusion = 0x7fff'ff00, Sign = 0x7fff'ff02 };

bool lockByte(HANDLE file, LockedByte which, DWORD flags) {
    OVERLAPPED place{};
    place.Offset = DWORD(which);
    return ::LockFileEx(file, flags, 0, 1, 0, &place);
}

bool isBeingRemoved(HANDLE file) {
    FILE_STANDARD_INFO status{};
    return ::GetFileInformationByHandleEx(file, FileStandardInfo, &status, sizeof status) &&
           status.DeletePending;
}

} // namespace

FileLock::FileLock(QString path, Descriptor file) : m_path(std::move(path)), m_file(std::move(file)) {}

Result<FileLock> FileLock::tryAcquire(const QString& path) {
    while (true) {
        Handle file = openShared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
        // The wait for the sign is only as long as someone's look at it.
        if (!file ||
            !lockByte(file.get(), LockedByte::Exclusion,
                      LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY) ||
            !lockByte(file.get(), LockedByte::Sign, LOCKFILE_EXCLUSIVE_LOCK)) {
            const DWORD error = ::GetLastError();
            return failure(error == ERROR_LOCK_VIOLATION
                               ? Text::tr("%1 is in use by another copy of Diorama.").arg(path)
                               : Text::tr("Cannot lock %1: %2").arg(path, errorText(error)));
        }
        // The last holder may have removed the file after we opened it, and a lock on that excludes nobody.
        if (isBeingRemoved(file.get())) {
            continue;
        }
        Descriptor held(::_open_osfhandle(reinterpret_cast<intptr_t>(file.get()), _O_NOINHERIT));
        if (!held.isOpen()) {
            return failure(Text::tr("Cannot lock %1: %2").arg(path, errorText(ERROR_TOO_MANY_OPEN_FILES)));
        }
        std::ignore = file.release();
        return FileLock(path, std::move(held));
    }
}

bool FileLock::isHeld(const QString& path) {
    const Handle file = openShared(path, GENERIC_READ);
    // Callers clear away what is not held, so in doubt it is held.
    if (!file) {
        return !meansMissing(::GetLastError());
    }
    return !lockByte(file.get(), LockedByte::Sign, LOCKFILE_FAIL_IMMEDIATELY);
}

// A folder cannot be renamed while a file in it is open, so the lock is let go meanwhile.
std::optional<FileLock> FileLock::renameFolder(FileLock lock, const QString& newFolder) {
    const QFileInfo file(lock.m_path);
    lock.m_file = Descriptor();
    if (!QDir().rename(file.path(), newFolder)) {
        return std::nullopt;
    }
    Result<FileLock> again = tryAcquire(newFolder + u'/' + file.fileName());
    return again ? std::optional(std::move(*again)) : std::nullopt;
}

} // namespace diorama
