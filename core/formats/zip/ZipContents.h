// The files of a zip from an asset site, with those of any zip inside it, and what among them is worth
// reading.
#pragma once

#include "core/formats/zip/ZipArchive.h"

#include <QStringList>

#include <deque>

namespace diorama {

class ZipContents {
public:
    /// The bytes must outlive it. A zip inside counts as a folder of its name, and the limits hold for all
    /// together. Zips inside that one are not opened.
    explicit ZipContents(QByteArrayView bytes);

    /// The paths of the files with this suffix: those in fewer folders first, and then by name.
    QStringList pathsWithSuffix(const QString& suffix) const;
    /// From its licence file. Empty if it has none.
    QString credit() const;

    void unpackInto(const QString& folder) const;

private:
    struct File {
        QString path;
        const ZipArchive* archive;
        ZipEntry entry;
    };

    void open(QByteArrayView bytes, const QString& prefix);
    void openInner(const File& zip);

    qint64 m_packedBytes;
    qint64 m_entryCount = 0;
    qint64 m_unpackedBytes = 0;
    QByteArrayList m_innerBytes;
    std::deque<ZipArchive> m_archives;
    QList<File> m_files;
};

} // namespace diorama
