// A picture is stored and sent as the PNG or JPEG that it came as, less its metadata, so no export blurs it.
#pragma once

#include "core/base/Result.h"

#include <QSize>

#include <optional>

namespace diorama {

inline constexpr int maxTextureSide = 16384;
inline constexpr qint64 maxTexturePixels = qint64{16384} * 8192;

enum class PictureFormat { Png, Jpeg };

/// By how it begins.
std::optional<PictureFormat> pictureFormatOf(QByteArrayView blob);

/// The size that it claims, if it is a whole PNG or JPEG. No pixel is decoded.
Result<QSize> sizeOfPicture(QByteArrayView blob);
Result<> checkPictureSize(QSize size);

} // namespace diorama
