#include "core/os/LocalDisk.h"

#include "core/os/Paths.h"

#include <QDir>

#include <qt_windows.h>

namespace diorama {

bool isOnLocalDisk(const QString& folder) {
    // A drive's letter may stand for a folder on a server.
    const QString drive = QDir::toNativeSeparators(localRootOf(folder));
    return !drive.isEmpty() && ::GetDriveTypeW(drive.toStdWString().c_str()) != DRIVE_REMOTE;
}

QString lastingTemporaryRoot() {
    // Each user has their own, in their profile.
    return QDir::tempPath();
}

} // namespace diorama
