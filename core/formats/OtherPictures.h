// WebP, TGA, BMP and GIF textures. They become PNG, as glTF and our store require.
#pragma once

#include "core/base/Result.h"

#include <QSize>

namespace diorama {

/// A TGA has no signature, so only the suffix keeps any other file from passing for one.
Result<QSize> sizeOfOtherPicture(QByteArrayView bytes, const QString& suffix);
Result<QByteArray> otherPictureAsPng(QByteArrayView bytes);

} // namespace diorama
