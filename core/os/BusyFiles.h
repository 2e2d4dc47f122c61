// Opening, moving and removing a file that another program may hold for a moment.
//
// Windows refuses to replace or remove a file that is open, and to open one that is being renamed. Virus
// scanners, the search index and our own other windows all look at a file just after it is written. So there,
// each of these tries again for up to two seconds. Elsewhere they try once.
#pragma once

#include "core/base/Result.h"

#include <QFile>

namespace diorama {

bool openWhenFree(QFile& file, QIODevice::OpenMode mode);

/// In one step, replacing any file at `to`. Both are on one drive. The error is the system's reason.
Result<> moveFile(const QString& from, const QString& to);

/// It is no error if there is no such file.
Result<> removeFile(const QString& path);

} // namespace diorama
