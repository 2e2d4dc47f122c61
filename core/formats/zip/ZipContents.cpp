#include "core/formats/zip/ZipContents.h"

#include "core/base/BadInput.h"
#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/ReferencedFiles.h"
#include "core/formats/faces/TextLines.h"
#include "core/os/Files.h"
#include "core/os/Paths.h"

#include <QDir>
#include <QRegularExpression>

namespace diorama {
namespace {

/// macOS adds a small `._NAME` for each file, which has the same suffix and is no model.
bool isZipLitter(const QString& path) {
    return std::ranges::any_of(
        path.split(u'/'), [](const QString& name) { return name.startsWith(u"._") || name == u"__MACOSX"; });
}

/// Less its rules and headings' marks. Sketchfab's ends with the very sentence that it asks for.
QString creditInLicence(QString text) {
    static const QRegularExpression requested("^This work is based on .+",
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression ornament(R"([-=*_#~]{3,}|^\s*[*#]+ )",
                                             QRegularExpression::MultilineOption);
    const QRegularExpressionMatch sentence = requested.match(text);
    return (sentence.hasMatch() ? sentence.captured() : text.remove(ornament)).simplified();
}

} // namespace

ZipContents::ZipContents(QByteArrayView bytes) : m_packedBytes(bytes.size()) {
    open(bytes, {});
    for (const File& file : QList(m_files)) {
        if (suffixOf(file.path) == u"zip") {
            openInner(file);
        }
    }
    m_files.removeIf([](const File& file) { return suffixOf(file.path) == u"zip"; });
    std::ranges::stable_sort(m_files, {},
                             [](const File& file) { return std::pair(file.path.count(u'/'), file.path); });
}

void ZipContents::open(QByteArrayView bytes, const QString& prefix) {
    const ZipArchive& archive = m_archives.emplace_back(bytes);
    for (const ZipEntry& entry : archive.entries()) {
        m_unpackedBytes += entry.size;
        checkZipLimits(m_packedBytes, ++m_entryCount, m_unpackedBytes);
        if (!isZipLitter(entry.path)) {
            m_files.append({prefix + storablePath(entry.path), &archive, entry});
        }
    }
}

void ZipContents::openInner(const File& zip) {
    m_innerBytes.append(zip.archive->read(zip.entry));
    try {
        open(m_innerBytes.constLast(), zip.path + u'/');
    } catch (const BadInput& bad) {
        giveUp(Text::tr("%1: %2").arg(zip.path.right(200), bad.reason));
    }
}

QStringList ZipContents::pathsWithSuffix(const QString& suffix) const {
    QStringList paths;
    for (const File& file : m_files) {
        if (suffixOf(file.path) == suffix) {
            paths.append(file.path);
        }
    }
    return paths;
}

QString ZipContents::credit() const {
    constexpr qint64 maxLicenceBytes = 1 << 20;
    static const QRegularExpression licence(
        R"((^|/)[^/.]*(licen[cs]e|copying|credits?|attribution)([^/.]*|[^/]*\.(txt|md))$)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList texts;
    qsizetype depth = 0;
    // A licence and a list of credits may lie side by side. Deeper ones are of single parts.
    for (const File& file : m_files) {
        if ((texts.isEmpty() || file.path.count(u'/') == depth) && texts.size() < 3 &&
            file.entry.size <= maxLicenceBytes && licence.match(file.path).hasMatch()) {
            depth = file.path.count(u'/');
            texts.append(creditInLicence(textFromFile(withoutByteOrderMark(file.archive->read(file.entry)))));
        }
    }
    texts.removeDuplicates();
    return texts.join(u' ').trimmed();
}

void ZipContents::unpackInto(const QString& folder) const {
    for (const File& file : m_files) {
        QFile target(folder + u'/' + file.path);
        const auto check = [&](bool hasWorked) {
            if (!hasWorked) {
                giveUp(Text::tr("\"%1\" in it cannot be unpacked: %2")
                           .arg(file.path.right(200), target.errorString()));
            }
        };
        QDir().mkpath(QFileInfo(target).path());
        check(target.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.archive->readInPieces(file.entry, [&](QByteArrayView piece) { check(writeAll(target, piece)); });
    }
}

} // namespace diorama
