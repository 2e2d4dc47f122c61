#include "core/os/Folders.h"

#include "core/base/Text.h"

#include <QDir>
#include <QStandardPaths>

#include <cerrno>
#include <sys/stat.h>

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

} // namespace

Result<QString> runtimeFolder(const QString& name) {
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR")) {
        // Qt prints a warning each time that it is asked for the default.
        static const QString usual = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
        return privateFolder(usual, name);
    }
    return privateFolder(QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation), name);
}

Result<QString> dataFolder(const QString& name) {
    return privateFolder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation), name);
}

} // namespace diorama
