// Whole files, with errors that name the file and the cause.
#pragma once

#include "core/base/Result.h"

namespace diorama {

Result<QByteArray> readFile(const QString& path, qint64 maxBytes);

/// Writes beside the file, syncs, and renames, so that a reader finds the old bytes or the new.
Result<> replaceFile(const QString& path, QByteArrayView bytes);

} // namespace diorama
