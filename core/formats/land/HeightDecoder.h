// Reads a height picture where there is no window, and so no QImage.
#pragma once

#include "core/evaluate/land/Terrains.h"

namespace diorama {

/// All 16 bits of its green.
Result<HeightPicture> decodeHeights(QByteArrayView picture);

HeightPictureSource heightsFromBlobs(std::function<Result<QByteArray>(const AssetName&)> readBlob);

} // namespace diorama
