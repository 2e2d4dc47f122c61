// A picture file as a texture, for a program that has none of Qt's decoders.
#pragma once

#include "core/base/Result.h"

namespace diorama {

/// A PNG or JPEG with no metadata. A photograph whose EXIF data says how to show it is turned that way, since
/// glTF ignores that. Any other PNG or JPEG keeps its pixels, and a WebP, TGA, BMP or GIF becomes a PNG.
Result<QByteArray> uprightPicture(QByteArrayView bytes, const QString& suffix);

} // namespace diorama
