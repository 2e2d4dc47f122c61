#include "core/base/Compression.h"

#include "core/base/Bytes.h"
#include "core/base/Text.h"

#include <zstd.h>

namespace diorama {
namespace {

qsizetype leastPackedSize(qsizetype unpackedSize) {
    constexpr qsizetype freeBytes = qsizetype{1} << 20;
    return (unpackedSize - freeBytes) / maxPackingRatio;
}

/// A frame that zstd passes over, for honest bytes that pack too well.
QByteArray paddingOf(qsizetype size) {
    ByteWriter heading;
    heading.fixed(quint32{ZSTD_MAGIC_SKIPPABLE_START});
    heading.fixed(quint32(size));
    return heading.view().toByteArray().append(size, '\0');
}

} // namespace

QByteArray compress(QByteArrayView bytes) {
    constexpr int fastest = 1;
    QByteArray packed(qsizetype(ZSTD_compressBound(size_t(bytes.size()))), Qt::Uninitialized);
    const size_t size =
        ZSTD_compress(packed.data(), size_t(packed.size()), bytes.data(), size_t(bytes.size()), fastest);
    packed.truncate(ZSTD_isError(size) ? 0 : qsizetype(size));
    if (const qsizetype lacking = leastPackedSize(bytes.size()) - packed.size(); lacking > 0) {
        packed += paddingOf(lacking);
    }
    packed.squeeze();
    return packed;
}

Result<QByteArray> decompress(QByteArrayView packed, qsizetype limit) {
    const auto claimed = ZSTD_getFrameContentSize(packed.data(), size_t(packed.size()));
    if (claimed > quint64(limit)) {
        return failure(Text::tr("the data is damaged, or larger than %1 MiB").arg(limit >> 20));
    }
    if (packed.size() < leastPackedSize(qsizetype(claimed))) {
        return failure(Text::tr("the data is damaged"));
    }
    QByteArray bytes(qsizetype(claimed), Qt::Uninitialized);
    if (ZSTD_decompress(bytes.data(), claimed, packed.data(), size_t(packed.size())) != claimed) {
        return failure(Text::tr("the data is damaged"));
    }
    return bytes;
}

} // namespace diorama
