// zstd, with a bound on what a frame may claim to hold.
#pragma once

#include "core/base/Result.h"

namespace diorama {

inline constexpr qsizetype maxUnpackedBytes = qsizetype{1} << 30;

QByteArray compress(QByteArrayView bytes);
Result<QByteArray> decompress(QByteArrayView packed);

} // namespace diorama
