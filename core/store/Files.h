// Whole files, with errors that name the file and the cause.
#pragma once

#include "core/base/Result.h"

class QIODevice;

namespace diorama {

Result<QByteArray> readFile(const QString& path, qint64 maxBytes);

/// A write that fills the disk is only cut short. This goes on, so that `errorString` tells the cause.
bool writeAll(QIODevice& file, QByteArrayView bytes);

/// Writes beside the file, syncs, and renames, so that a reader finds the old bytes or the new.
Result<> replaceFile(const QString& path, QByteArrayView bytes);

/// Adds to the end of a file that exists, and syncs.
Result<> appendToFile(const QString& path, QByteArrayView bytes);

} // namespace diorama
