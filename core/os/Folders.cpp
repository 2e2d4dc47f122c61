#include "core/os/Folders.h"

#include "core/base/Ids.h"
#include "core/base/Text.h"
#include "core/os/Files.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

#include <cerrno>
#include <climits>
#include <sys/stat.h>
#include <unistd.h>

namespace diorama {
namespace {

Result<QString> privateFolder(QString path, const QString& name) {
    if (path.isEmpty()) {
        return failure(Text::tr("This user has no folder of their own. Check HOME and XDG_RUNTIME_DIR."));
    }
    QDir().mkpath(path);
    for (const QString& part : ("diorama/" + name).split(u'/', Qt::SkipEmptyParts)) {
        path += u'/' + part;
        const QByteArray encoded = QFile::encodeName(path);
        if (::mkdir(encoded.constData(), S_IRWXU) != 0 && errno != EEXIST) {
            const QString reason = qt_error_string(errno);
            return failure(Text::tr("Cannot make the folder %1: %2").arg(path, reason));
        }
    }
    if (!QFileInfo(path).isDir()) {
        return failure(Text::tr("Cannot make the folder %1: a file has that name.").arg(path));
    }
    return path;
}

QString ownRuntimeRoot() {
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR")) {
        // Qt prints a warning each time that it is asked for the default.
        static const QString usual = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
        return usual;
    }
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
}

/// Empty if the folder has gone with a logout or a restart, even if another user has made one of that name.
QString notedRuntimeRoot(const QString& note) {
    const QByteArray path = startOfFile(note, PATH_MAX);
    struct stat status {};
    const bool isOurs = ::lstat(path.constData(), &status) == 0 && S_ISDIR(status.st_mode) &&
                        status.st_uid == ::geteuid() && (status.st_mode & ACCESSPERMS) == S_IRWXU;
    return isOurs ? QFile::decodeName(path) : QString();
}

QString sharedRuntimeRoot(const QString& notes) {
    // A home on a server is several machines', and a copy of a data folder is no longer the same one.
    const QString whose = QSysInfo::machineHostName() + QDir(notes).canonicalPath();
    const QString note = notes + u'/' + toHex(digestOf(whose.toUtf8()));
    QString root = notedRuntimeRoot(note);
    if (root.isEmpty()) {
        // Two that start in the same moment take turns, but a frozen one holds nobody up.
        constexpr int longestWaitMs = 1000;
        QLockFile turn(note + ".turn");
        turn.tryLock(longestWaitMs);
        root = notedRuntimeRoot(note);
        if (root.isEmpty()) {
            root = ownRuntimeRoot();
            replaceFile(note, QFile::encodeName(root));
        }
    }
    return root;
}

} // namespace

Result<QString> runtimeFolder(const QString& name) {
    // A room works on a disk that cannot be written.
    const Result<QString> notes = dataFolder("runtime");
    return privateFolder(notes ? sharedRuntimeRoot(*notes) : ownRuntimeRoot(), name);
}

Result<QString> dataFolder(const QString& name) {
    return privateFolder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation), name);
}

} // namespace diorama
