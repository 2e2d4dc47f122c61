// Blobs compressed together for one transfer, since each transfer opens a side room. Slow: not for the
// session's thread.
#pragma once

#include "core/assets/Blobs.h"
#include "core/session/assets/AssetMessages.h"

namespace diorama {

/// One blob may be larger, and then travels alone.
inline constexpr qint64 usualBundleBytes = 4 << 20;

struct Bundle {
    /// All but its token.
    BundleReady label;
    QByteArray packed;
};

/// Takes as many as fit, in order, and passes over any that cannot be read.
Bundle packBundle(const Blobs& blobs, const AssetNames& names);

/// Stores each blob that has its name's hash and a sound layout. Only a failure to write is an error.
Result<> unpackBundle(const Blobs& blobs, const Bundle& bundle);

} // namespace diorama
