#include "core/os/BusyFiles.h"

#include "core/os/windows/Win32.h"

#include <QDeadlineTimer>

namespace diorama {
namespace {

/// `isSettled` makes one attempt, and says whether another would be of no use.
template <typename Attempt>
void repeatWhileBusy(const Attempt& isSettled) {
    const QDeadlineTimer deadline(std::chrono::seconds(2));
    for (DWORD pause = 1; !isSettled() && !deadline.hasExpired(); pause = std::min<DWORD>(2 * pause, 100)) {
        ::Sleep(pause);
    }
}

template <typename Change>
DWORD errorOfChange(const Change& change) {
    DWORD error = ERROR_SUCCESS;
    repeatWhileBusy([&] {
        error = change() ? ERROR_SUCCESS : ::GetLastError();
        // Replacing a file that is open is "denied", just as if it were forbidden.
        return error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED;
    });
    return error;
}

} // namespace

bool openWhenFree(QFile& file, QIODevice::OpenMode mode) {
    // Qt keeps only the error's words.
    repeatWhileBusy(
        [&] { return file.open(mode) || file.errorString() != errorText(ERROR_SHARING_VIOLATION); });
    return file.isOpen();
}

Result<> moveFile(const QString& from, const QString& to) {
    const DWORD error = errorOfChange([source = nativePath(from), target = nativePath(to)] {
        return ::MoveFileExW(source.c_str(), target.c_str(),
                             MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    });
    return error == ERROR_SUCCESS ? Result<>() : failure(errorText(error));
}

Result<> removeFile(const QString& path) {
    const DWORD error = errorOfChange([name = nativePath(path)] { return ::DeleteFileW(name.c_str()); });
    return error == ERROR_SUCCESS || meansMissing(error) ? Result<>() : failure(errorText(error));
}

} // namespace diorama
