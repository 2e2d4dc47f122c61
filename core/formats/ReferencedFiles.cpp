#include "core/formats/ReferencedFiles.h"

#include "core/base/Text.h"
#include "core/os/FileStatus.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QUrl>

namespace diorama {
namespace {

thread_local ReferencedFileLog* referencedFileLog = nullptr;

/// Empty unless the path leads to a file.
QString followLoosely(QString folder, const QString& relativePath) {
    const auto loose = [](const QString& name) {
        return name.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    for (const QString& name : relativePath.split(u'/', Qt::SkipEmptyParts)) {
        const QDir within(folder);
        folder = within.filePath(name);
        if (!QFileInfo::exists(folder)) {
            const QStringList entries = within.entryList(QDir::AllEntries, QDir::Name);
            const auto found = std::ranges::find(entries, loose(name), loose);
            if (found == entries.end()) {
                return {};
            }
            folder = within.filePath(*found);
        }
    }
    const QFileInfo file(folder);
    return file.isFile() ? file.canonicalFilePath() : QString();
}

} // namespace

QString textFromFile(QByteArrayView bytes) {
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() ? QString::fromLatin1(bytes) : text;
}

Result<QString> findCompanion(const QString& modelPath, const QString& reference) {
    static const QRegularExpression url("^(?!file:)[a-z][a-z0-9+.-]+:/",
                                        QRegularExpression::CaseInsensitiveOption);
    QString path = reference.trimmed().replace(u'\\', u'/').remove(u'"');
    if (url.match(path).hasMatch()) {
        return failure(Text::tr("it is a URL, and Diorama fetches nothing"));
    }
    const QString folder = QFileInfo(modelPath).absolutePath();
    for (const QString& spelling : {QUrl::fromPercentEncoding(path.toUtf8()), path}) {
        const QString name = spelling.section(u'/', -1);
        // Two slashes would name another machine.
        const bool isAbsolute = spelling.startsWith(u'/') && !spelling.startsWith(u"//");
        for (const QString& found :
             {followLoosely(isAbsolute ? "/" : folder, spelling), followLoosely(folder, name),
              followLoosely(folder, "textures/" + name)}) {
            if (!found.isEmpty()) {
                ReferencedFileLog::note(found);
                return found;
            }
        }
    }
    ReferencedFileLog::note(QDir(folder).filePath(QUrl::fromPercentEncoding(path.toUtf8())));
    ReferencedFileLog::note(QDir(folder).filePath(path.section(u'/', -1)));
    return failure(Text::tr("the file is missing"));
}

ReferencedFileLog::ReferencedFileLog() {
    referencedFileLog = this;
}

ReferencedFileLog::~ReferencedFileLog() {
    referencedFileLog = nullptr;
}

void ReferencedFileLog::note(const QString& path) {
    if (referencedFileLog && referencedFileLog->m_fingerprints.size() < maxNoted) {
        referencedFileLog->m_fingerprints.insert(path, fingerprintOf(path));
    }
}

} // namespace diorama
