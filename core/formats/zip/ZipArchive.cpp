#include "core/formats/zip/ZipArchive.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"

#include <QDir>
#include <zip.h>

namespace diorama {
namespace {

zip_t* openZip(QByteArrayView bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), zip_uint64_t(bytes.size()), 0, nullptr);
    zip_t* archive = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!archive) {
        zip_source_free(source);
        giveUpAsCutOff();
    }
    return archive;
}

bool isZipLink(zip_t* archive, zip_uint64_t index) {
    constexpr zip_uint32_t typeBits = 0170000;
    constexpr zip_uint32_t linkType = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes >> 16 & typeBits) == linkType;
}

/// Programs on Windows write backslashes, which the format forbids.
QString pathWithinZip(const QString& name) {
    const QString path = QDir::cleanPath(QString(name).replace(u'\\', u'/'));
    const bool hasDrive = path.size() > 2 && path[1] == u':' && path[2] == u'/';
    if (path.startsWith(u'/') || hasDrive || path.split(u'/').contains(u"..")) {
        giveUp(Text::tr("the path \"%1\" in it leads out of its folder").arg(name.left(200)));
    }
    return path;
}

[[noreturn]] void giveUpOnEntry(const ZipEntry& entry, int zipError) {
    const bool isLocked = zipError == ZIP_ER_NOPASSWD || zipError == ZIP_ER_ENCRNOTSUPP;
    const QString words =
        isLocked ? Text::tr("\"%1\" in it needs a password. Unpack the zip, and import the model")
        : zipError == ZIP_ER_COMPNOTSUPP
            ? Text::tr("\"%1\" in it is packed by a rare method. Unpack the zip, and import the model")
            : Text::tr("\"%1\" in it is damaged");
    giveUp(words.arg(entry.path.right(200)));
}

} // namespace

void checkZipLimits(qint64 packedBytes, qint64 entries, qint64 unpackedBytes) {
    if (entries > maxZipEntries) {
        giveUp(Text::tr("it holds more than %L1 files").arg(maxZipEntries));
    }
    if (unpackedBytes > maxUnzippedBytes) {
        giveUp(Text::tr("it unpacks to more than %1 GiB").arg(maxUnzippedBytes >> 30));
    }
    if (unpackedBytes > std::max(unzippedBytesAtAnyRatio, packedBytes * maxZipRatio)) {
        giveUp(Text::tr("it unpacks to more than %1 times its size").arg(maxZipRatio));
    }
}

ZipArchive::ZipArchive(QByteArrayView bytes) : m_zip(openZip(bytes), zip_discard) {
    const qint64 count = zip_get_num_entries(m_zip.get(), 0);
    qint64 unpacked = 0;
    for (zip_uint64_t index = 0; qint64(index) < count; ++index) {
        zip_stat_t status;
        if (zip_stat_index(m_zip.get(), index, 0, &status) != 0) {
            giveUp(Text::tr("its list of files is damaged"));
        }
        const auto size = qint64(std::min<zip_uint64_t>(status.size, maxUnzippedBytes + 1));
        unpacked += size;
        checkZipLimits(bytes.size(), count, unpacked);
        const QString name = QString::fromUtf8(status.name);
        const bool isFolder = name.endsWith(u'/') || name.endsWith(u'\\');
        if (!isFolder && !isZipLink(m_zip.get(), index)) {
            m_entries.append({pathWithinZip(name), size, index});
        }
    }
}

const ZipEntry* ZipArchive::find(const QString& path) const {
    const QString wanted = QDir::cleanPath(path.startsWith(u'/') ? path.mid(1) : path);
    const auto found = std::ranges::find_if(m_entries, [&](const ZipEntry& entry) {
        return entry.path.compare(wanted, Qt::CaseInsensitive) == 0;
    });
    return found == m_entries.end() ? nullptr : &*found;
}

QByteArray ZipArchive::read(const ZipEntry& entry) const {
    if (entry.size > maxModelFileBytes) {
        giveUp(Text::tr("\"%1\" in it is 2 GiB or larger").arg(entry.path.right(200)));
    }
    QByteArray bytes;
    bytes.reserve(entry.size);
    readInPieces(entry, [&](QByteArrayView piece) { bytes.append(piece); });
    return bytes;
}

void ZipArchive::readInPieces(const ZipEntry& entry, const std::function<void(QByteArrayView)>& take) const {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_zip.get(), entry.index, 0),
                                                                 zip_fclose);
    if (!file) {
        giveUpOnEntry(entry, zip_error_code_zip(zip_get_error(m_zip.get())));
    }
    QByteArray piece(1 << 16, Qt::Uninitialized);
    // The limits went by the size that the zip states, so more than that is never unpacked.
    for (qint64 left = entry.size;;) {
        const zip_int64_t size = zip_fread(file.get(), piece.data(), zip_uint64_t(piece.size()));
        if (size < 0 || size > left || (size == 0 && left > 0)) {
            giveUpOnEntry(entry, ZIP_ER_CRC);
        }
        if (size == 0) {
            return;
        }
        take(QByteArrayView(piece).first(size));
        left -= size;
    }
}

} // namespace diorama
