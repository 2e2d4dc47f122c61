#include "core/os/Folders.h"

#include "core/base/Ids.h"
#include "core/base/Text.h"
#include "core/os/Files.h"
#include "core/os/LocalDisk.h"
#include "core/os/UserFolders.h"

#include <QDir>
#include <QHash>
#include <QLockFile>
#include <QStandardPaths>

#include <array>
#include <mutex>

namespace diorama {
namespace {

Result<QString> privateFolder(QString path, const QString& name) {
    if (path.isEmpty()) {
        return failure(Text::tr("This user has no folder of their own. Check HOME and XDG_RUNTIME_DIR."));
    }
    QDir().mkpath(path);
    for (const QString& part : ("diorama/" + name).split(u'/', Qt::SkipEmptyParts)) {
        path += u'/' + part;
        if (const Result<> made = makePrivateFolder(path); !made) {
            return failure(Text::tr("Cannot make the folder %1: %2").arg(path, made.error()));
        }
    }
    if (!QFileInfo(path).isDir()) {
        return failure(Text::tr("Cannot make the folder %1: a file has that name.").arg(path));
    }
    return path;
}

/// Empty if the folder has gone with a logout or a restart, even if another user has made one of that name.
QString notedRuntimeRoot(const QString& note) {
    constexpr qint64 maxPathBytes = 4096;
    const QString path = QString::fromUtf8(startOfFile(note, maxPathBytes));
    return isOwnRuntimeRoot(path) ? path : QString();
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
            replaceFile(note, root.toUtf8());
        }
    }
    return root;
}

QString cacheRoot() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
}

/// Empty if the data folder itself will do, or there is nothing better.
QString findLocalRoot(const QString& data) {
    if (isOnLocalDisk(data)) {
        return {};
    }
    // An administrator who has moved the cache off the server has chosen the place for this.
    for (const auto candidate : std::array{cacheRoot, lastingTemporaryRoot, ownRuntimeRoot}) {
        if (QString root = candidate(); !root.isEmpty() && QDir().mkpath(root) && isOnLocalDisk(root)) {
            return root;
        }
    }
    return {};
}

/// Found once, so that a program keeps to one place.
QString localRootFor(const QString& data) {
    static std::mutex mutex;
    static QHash<QString, QString> roots;
    const std::lock_guard lock(mutex);
    const auto known = roots.constFind(data);
    return known != roots.cend() ? *known : *roots.insert(data, findLocalRoot(data));
}

} // namespace

Result<QString> runtimeFolder(const QString& name) {
    // A room works on a disk that cannot be written.
    const Result<QString> notes = dataFolder("runtime");
    return privateFolder(notes ? sharedRuntimeRoot(*notes) : ownRuntimeRoot(), name);
}

Result<QString> dataFolder(const QString& name) {
    return privateFolder(dataRoot(), name);
}

Result<QString> machineFolder(const QString& name) {
    return dataFolder({}).and_then([&](const QString& data) {
        const QString root = localRootFor(data);
        return root.isEmpty()
                   ? dataFolder(name)
                   : privateFolder(root, toHex(digestOf(QDir(data).canonicalPath().toUtf8())) + u'/' + name);
    });
}

} // namespace diorama
