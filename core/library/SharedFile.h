// Changes a small file that other programs may change in the same moment, also from other machines, so that
// no change is lost. It takes no lock, since a server may not share those and a frozen program would keep
// one.
//
// A writer makes an empty draft beside the file, removes everyone else's, and only then reads the file. It
// ends by moving its draft over the file. So of two that overlap, at least one finds its draft gone, and
// begins again.
#pragma once

#include "core/base/Result.h"

#include <functional>

namespace diorama {

/// Empty if there is no such file, or it is larger than it can rightly be. A file that is there but cannot be
/// read is an error, so that a server's passing fault is never taken for an empty file.
Result<QByteArray> readSharedFile(const QString& path, qint64 maxBytes);

/// `change` turns what that reads into the new bytes, and may be called again.
Result<> changeSharedFile(const QString& path, qint64 maxBytes,
                          const std::function<Result<QByteArray>(const QByteArray&)>& change);

} // namespace diorama
