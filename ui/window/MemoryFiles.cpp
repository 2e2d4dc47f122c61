#include "ui/window/MemoryFiles.h"

#include "core/os/Files.h"
#include "core/os/Folders.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace diorama {
namespace {

constexpr qint64 maxRememberedBytes = qint64{2} << 20;

Result<QString> memoryPathOf(const QString& folder, const QString& name) {
    return dataFolder(folder).map([&](const QString& path) {
        const QByteArray digest = QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256);
        return QDir(path).filePath(QString::fromLatin1(digest.first(16).toHex()) + ".json");
    });
}

} // namespace

QJsonObject readMemoryFile(const QString& folder, const QString& name) {
    const Result<QByteArray> bytes = memoryPathOf(folder, name).and_then([](const QString& path) {
        return readFile(path, maxRememberedBytes);
    });
    return QJsonDocument::fromJson(bytes.value_or(QByteArray())).object();
}

void writeMemoryFile(const QString& folder, const QString& name, const QJsonObject& object) {
    const Result<QString> path = memoryPathOf(folder, name);
    if (!path || !replaceFile(*path, QJsonDocument(object).toJson(QJsonDocument::Compact))) {
        return;
    }
    QFileInfoList others = QFileInfo(*path).dir().entryInfoList({"*.json"}, QDir::Files, QDir::Time);
    others.removeIf([&](const QFileInfo& file) { return file.fileName() == QFileInfo(*path).fileName(); });
    for (const QFileInfo& file : others.mid(maxMemoryFiles - 1)) {
        QFile::remove(file.filePath());
    }
}

} // namespace diorama
