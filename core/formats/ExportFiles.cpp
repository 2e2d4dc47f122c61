#include "core/formats/ExportFiles.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/os/FileStatus.h"

namespace diorama {

ExportFiles::ExportFiles(const QString& path, QStringList sources)
    : m_path(path), m_file(realPathOf(path)), m_sources(std::move(sources)),
      m_earlierStart(startOfFile(path, receiptReach)) {}

ExportFiles::SideFile ExportFiles::addSideFile(const QString& stem, const QString& suffix,
                                               const QByteArray& bytes) {
    const QString name = chooseName(stem, suffix, [&](const QString& taken, const QByteArray& present) {
        const QString path = m_file.dir().filePath(taken);
        return m_earlierStart.contains(receiptFor(taken, present)) &&
               std::ranges::none_of(m_sources, std::bind_front(isSameFile, path));
    });
    m_sideFiles.insert(m_file.dir().filePath(name), bytes);
    return {name, receiptFor(name, bytes)};
}

QString ExportFiles::addPicture(const QString& stem, const QString& suffix, const QByteArray& bytes) {
    QString name =
        chooseName(stem, suffix, [&](const QString&, const QByteArray& present) { return present == bytes; });
    addIfAbsent(name, bytes);
    return name;
}

void ExportFiles::addIfAbsent(const QString& name, const QByteArray& bytes) {
    if (const QFileInfo file(m_file.dir().filePath(name)); !file.exists() && !file.isSymLink()) {
        m_sideFiles.insert(file.filePath(), bytes);
    }
}

Result<> ExportFiles::write(QByteArrayView mainBytes) {
    QList<FileContents> files;
    for (const auto& [path, bytes] : m_sideFiles.asKeyValueRange()) {
        files.append({path, bytes});
    }
    files.append({m_path, mainBytes});
    for (const auto& [path, bytes] : std::as_const(files)) {
        const qint64 limit = suffixOf(path) == u"mtl" ? maxMtlFileBytes : maxModelFileBytes;
        if (bytes.size() > limit) {
            return failure(tooLargeToWrite(path, limit));
        }
    }
    return replaceFiles(files);
}

QByteArray ExportFiles::receiptFor(const QString& name, QByteArrayView bytes) const {
    const QStringList facts{m_file.fileName(), name, toHex(digestOf(bytes))};
    return toHex(digestOf(facts.join(u'/').toUtf8())).toLatin1();
}

QString ExportFiles::chooseName(const QString& stem, const QString& suffix,
                                const std::function<bool(const QString&, const QByteArray&)>& mayTake) const {
    for (int number = 1;; ++number) {
        QString name = (number == 1 ? stem : stem + u'-' + QString::number(number)) + suffix;
        const QFileInfo file(m_file.dir().filePath(name));
        if (!file.exists() && !file.isSymLink()) {
            return name;
        }
        if (const auto present = readFile(file.filePath(), maxModelFileBytes);
            present && mayTake(name, *present)) {
            return name;
        }
    }
}

} // namespace diorama
