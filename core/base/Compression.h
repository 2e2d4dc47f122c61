// zstd, with a bound on what a frame may claim to hold.
#pragma once

#include "core/base/Result.h"

namespace diorama {

inline constexpr qsizetype maxUnpackedBytes = qsizetype{1} << 30;
/// Past its first MiB, a frame holds at most this many times its own size, so a bomb costs its sender too.
inline constexpr qsizetype maxPackingRatio = 64;

QByteArray compress(QByteArrayView bytes);
Result<QByteArray> decompress(QByteArrayView packed, qsizetype limit = maxUnpackedBytes);

} // namespace diorama
