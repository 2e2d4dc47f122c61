#include "core/formats/ReferencedFiles.h"

#include "core/base/Text.h"
#include "core/os/FileStatus.h"
#include "core/os/Files.h"
#include "core/os/Paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QUrl>

namespace diorama {
namespace {

thread_local ReferencedFileLog* referencedFileLog = nullptr;

/// Empty unless the path leads to a file.
QString followLoosely(QString folder, const QString& relativePath) {
    for (const QString& name : storablePath(relativePath).split(u'/', Qt::SkipEmptyParts)) {
        const QDir within(folder);
        folder = within.filePath(name);
        if (!QFileInfo::exists(folder)) {
            const QStringList entries = within.entryList(QDir::AllEntries, QDir::Name);
            const auto found = std::ranges::find(entries, foldedName(name), foldedName);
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

QString foldedName(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

Result<QStringList> spellingsOf(const QString& reference) {
    static const QRegularExpression fileScheme("^file:(//)?", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression slashBeforeDrive("^/(?=[A-Za-z]:/)");
    static const QRegularExpression url("^[a-z][a-z0-9+.-]+:/", QRegularExpression::CaseInsensitiveOption);
    const QString path =
        reference.trimmed().replace(u'\\', u'/').remove(u'"').remove(fileScheme).remove(slashBeforeDrive);
    if (url.match(path).hasMatch()) {
        return failure(Text::tr("it is a URL, and Diorama fetches nothing"));
    }
    QStringList spellings{QUrl::fromPercentEncoding(path.toUtf8()), path};
    spellings.removeDuplicates();
    return spellings;
}

Result<> checkNotLfsPointer(const QString& path) {
    static const QRegularExpression pointer(R"(^\W*version https://(git-lfs|hawser)\.github\.com/spec/)");
    if (pointer.match(QString::fromLatin1(startOfFile(path, 64))).hasMatch()) {
        return failure(Text::tr("it is a Git LFS pointer, and not the file itself. Run \"git lfs pull\" in a "
                                "clone of its repository"));
    }
    return {};
}

QString fileIsMissing() {
    return Text::tr("the file is missing");
}

Result<QString> findCompanion(const QString& modelPath, const QString& reference, const QString& packFolder) {
    const Result<QStringList> spellings = spellingsOf(reference);
    if (!spellings) {
        return failure(spellings.error());
    }
    const QString folder = QFileInfo(modelPath).absolutePath();
    for (const QString& spelling : *spellings) {
        const QString name = spelling.section(u'/', -1);
        const QString root = localRootOf(spelling);
        for (const QString& found :
             {followLoosely(root.isEmpty() ? folder : root, spelling.sliced(root.size())),
              followLoosely(folder, name), followLoosely(folder, "textures/" + name)}) {
            if (!found.isEmpty() && (packFolder.isEmpty() || found.startsWith(packFolder + u'/'))) {
                ReferencedFileLog::note(found);
                return checkNotLfsPointer(found).map([&] { return found; });
            }
        }
    }
    const QString& first = spellings->first();
    ReferencedFileLog::note(localRootOf(first).isEmpty() ? QDir(folder).filePath(storablePath(first))
                                                         : first);
    ReferencedFileLog::note(QDir(folder).filePath(storablePath(spellings->last().section(u'/', -1))));
    return failure(fileIsMissing());
}

ReferencedFileLog::ReferencedFileLog() : m_earlier(std::exchange(referencedFileLog, this)) {}

ReferencedFileLog::~ReferencedFileLog() {
    referencedFileLog = m_earlier;
}

void ReferencedFileLog::note(const QString& path) {
    if (referencedFileLog && referencedFileLog->m_fingerprints.size() < maxNoted) {
        referencedFileLog->m_fingerprints.insert(path, fingerprintOf(path));
    }
}

} // namespace diorama
