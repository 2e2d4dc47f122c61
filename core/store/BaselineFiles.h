// Where baselines are filed. Each is a line of JSON that says whose it is, and then the compressed scene.
// core/document/Baselines.h says what they are for.
#pragma once

#include "core/base/Result.h"

namespace diorama {

Result<QString> baselineFolder();

/// With "*" for either part, it is a pattern.
QString baselineFileName(const QString& fileId, const QString& storageName);

/// For when a room's journals have moved to another of its addresses. Of two for one file, the newer is kept.
void moveBaselines(const QString& fromStorageName, const QString& toStorageName, const QString& toAddress);

} // namespace diorama
