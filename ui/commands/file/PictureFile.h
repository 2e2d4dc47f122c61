// Writes a picture in the format that its extension names.
#pragma once

#include "core/base/Result.h"

class QImage;

namespace diorama {

/// Atomic, as a scene's save is.
Result<> writePicture(const QString& path, const QImage& picture);

} // namespace diorama
