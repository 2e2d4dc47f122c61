// Finds the files that a model names: its buffers, materials and textures.
#pragma once

#include "core/base/Result.h"

namespace diorama {

/// UTF-8, or else Latin-1, as older programs wrote names.
QString textFromFile(QByteArrayView bytes);

/// The canonical path of a plain file. It allows for `%20`, backslashes, another letter case or form of
/// accents, and a path that was right only on the author's machine. A URL is refused.
Result<QString> findCompanion(const QString& modelPath, const QString& reference);

} // namespace diorama
