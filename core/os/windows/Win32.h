// What the files of this folder share. No header outside it includes <windows.h>, whose macros take ordinary
// words such as `near`, `interface` and `DELETE`.
#pragma once

#include <QString>
#include <qt_windows.h>

#include <memory>
#include <string>

namespace diorama {

struct HandleCloser {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for both of Windows' ways of saying that there is no handle.
Handle ownHandle(HANDLE handle);

/// The handle behind a descriptor of the C library's, which keeps it.
HANDLE handleOf(int descriptor);

/// Absolute, and in the form that is not limited to 260 characters.
std::wstring nativePath(const QString& path);

/// Opens a file or a folder so that others can still read, write, rename and remove it.
Handle openShared(const QString& path, DWORD access, DWORD creation = OPEN_EXISTING, DWORD flags = 0);

QString errorText(DWORD error = ::GetLastError());
bool meansMissing(DWORD error);

/// For an object that belongs to this user, and that nobody else may use. What is made in such a folder is as
/// private. Null if Windows cannot tell who the user is.
SECURITY_ATTRIBUTES* ownUserOnly();

bool belongsToThisUser(HANDLE object);

} // namespace diorama
