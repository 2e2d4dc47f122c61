#include "core/os/UserFolders.h"

#include "core/os/Paths.h"
#include "core/os/windows/Win32.h"

#include <QDir>
#include <QStandardPaths>

namespace diorama {
namespace {

/// Under Wine, the variable may be Linux's own, and then names no drive.
QString folderNamedBy(const char* variable, const QString& usual) {
    const QString path = QDir::cleanPath(QDir::fromNativeSeparators(qEnvironmentVariable(variable)));
    return localRootOf(path).isEmpty() ? usual : path;
}

} // namespace

QString dataRoot() {
    static const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return folderNamedBy("XDG_DATA_HOME", usual);
}

// Windows has no folder that a restart empties. Stale files do no harm, since only their locks count.
QString ownRuntimeRoot() {
    const QString data = dataRoot();
    return folderNamedBy("XDG_RUNTIME_DIR", data.isEmpty() ? data : data + "/diorama/runtime");
}

// It is in the user's profile, where nobody else can make a folder.
bool isOwnRuntimeRoot(const QString& path) {
    return QFileInfo(path).isDir();
}

Result<> makePrivateFolder(const QString& path) {
    SECURITY_ATTRIBUTES* access = ownUserOnly();
    if (!access) {
        return failure(errorText(ERROR_NO_SUCH_USER));
    }
    const DWORD error =
        ::CreateDirectoryW(nativePath(path).c_str(), access) ? ERROR_SUCCESS : ::GetLastError();
    return error == ERROR_SUCCESS || error == ERROR_ALREADY_EXISTS ? Result<>() : failure(errorText(error));
}

// A file as on Linux, since the registry cannot be pointed elsewhere.
QSettings userSettings(const QString& name) {
    const QString roaming = QDir::fromNativeSeparators(qEnvironmentVariable("APPDATA", dataRoot()));
    return {folderNamedBy("XDG_CONFIG_HOME", roaming) + "/diorama/" + name + ".conf", QSettings::IniFormat};
}

} // namespace diorama
