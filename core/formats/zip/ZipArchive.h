// Reads the files in a zip, within our limits. It gives up by throwing BadInput, as the readers of models do.
#pragma once

#include <QList>
#include <QString>

#include <functional>
#include <memory>

struct zip;

namespace diorama {

inline constexpr qint64 maxZipEntries = 50'000;
/// Of all its files together, unpacked.
inline constexpr qint64 maxUnzippedBytes = qint64{4} << 30;
/// How many times its own size a zip may unpack to. A small one may unpack to `unzippedBytesAtAnyRatio`.
inline constexpr qint64 maxZipRatio = 100;
inline constexpr qint64 unzippedBytesAtAnyRatio = 64 << 20;

/// Gives up if a zip of `packedBytes` may not hold that many entries, or unpack to that size.
void checkZipLimits(qint64 packedBytes, qint64 entries, qint64 unpackedBytes);

struct ZipEntry {
    /// Relative, with forward slashes, and with no `.` or `..` in it.
    QString path;
    /// Unpacked. Reading gives exactly this many bytes, or gives up.
    qint64 size = 0;
    quint64 index = 0;
};

class ZipArchive {
public:
    /// The bytes must outlive it. It gives up on a zip that is damaged, is past a limit, or has a path that
    /// leaves its folder.
    explicit ZipArchive(QByteArrayView bytes);

    /// Its plain files: no folders and no links.
    const QList<ZipEntry>& entries() const { return m_entries; }
    /// In any letter case, with or without a slash in front. Null if there is none.
    const ZipEntry* find(const QString& path) const;

    /// It gives up on a file of 2 GiB or more.
    QByteArray read(const ZipEntry& entry) const;
    void readInPieces(const ZipEntry& entry, const std::function<void(QByteArrayView)>& take) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    QList<ZipEntry> m_entries;
};

} // namespace diorama
