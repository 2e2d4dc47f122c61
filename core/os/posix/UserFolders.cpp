#include "core/os/UserFolders.h"

#include <QFile>
#include <QStandardPaths>

#include <cerrno>
#include <sys/stat.h>
#include <unistd.h>

namespace diorama {

QString dataRoot() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
}

QString ownRuntimeRoot() {
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR")) {
        // Qt prints a warning each time that it is asked for the default.
        static const QString usual = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
        return usual;
    }
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
}

bool isOwnRuntimeRoot(const QString& path) {
    struct stat status {};
    return ::lstat(QFile::encodeName(path).constData(), &status) == 0 && S_ISDIR(status.st_mode) &&
           status.st_uid == ::geteuid() && (status.st_mode & ACCESSPERMS) == S_IRWXU;
}

Result<> makePrivateFolder(const QString& path) {
    if (::mkdir(QFile::encodeName(path).constData(), S_IRWXU) != 0 && errno != EEXIST) {
        return failure(qt_error_string(errno));
    }
    return {};
}

QSettings userSettings(const QString& name) {
    return QSettings("diorama", name);
}

} // namespace diorama
