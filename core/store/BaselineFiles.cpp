#include "core/store/BaselineFiles.h"

#include "core/os/Files.h"
#include "core/os/Folders.h"
#include "core/store/SceneFile.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace diorama {
namespace {

Result<> copyBaseline(const QFileInfo& from, const QString& to, const QString& address) {
    return readFile(from.filePath(), maxSceneFileBytes)
        .and_then([&](const QByteArray& bytes) {
            const qsizetype noteEnd = std::max(bytes.indexOf('\n'), qsizetype{0});
            QJsonObject note = QJsonDocument::fromJson(bytes.first(noteEnd)).object();
            note["room"] = address;
            return replaceFile(to,
                               QJsonDocument(note).toJson(QJsonDocument::Compact) + bytes.sliced(noteEnd));
        })
        .map([&] {
            // The time tells which of a room's files was saved last.
            if (QFile copy(to); copy.open(QFile::Append)) {
                copy.setFileTime(from.lastModified(), QFile::FileModificationTime);
            }
        });
}

} // namespace

Result<QString> baselineFolder() {
    return dataFolder("baselines");
}

QString baselineFileName(const QString& fileId, const QString& storageName) {
    return QString("%1-%2.baseline").arg(fileId, storageName);
}

void moveBaselines(const QString& fromStorageName, const QString& toStorageName, const QString& toAddress) {
    const Result<QString> path = baselineFolder();
    if (!path) {
        return;
    }
    const QDir folder(*path);
    for (const QFileInfo& old : folder.entryInfoList({baselineFileName("*", fromStorageName)}, QDir::Files)) {
        const QFileInfo moved(folder, baselineFileName(old.fileName().section(u'-', 0, 0), toStorageName));
        const bool isOutdated = moved.exists() && moved.lastModified() >= old.lastModified();
        if (isOutdated || copyBaseline(old, moved.filePath(), toAddress)) {
            QFile::remove(old.filePath());
        }
    }
}

} // namespace diorama
