// Keeps this machine's store of assets from growing for ever.
#pragma once

#include <QDateTime>

namespace diorama {

inline constexpr int unusedAssetDays = 30;

/// Deletes the assets that no room has used for that long and that no journal names, in its scene or its
/// history. It may replay every journal, so keep it off the window's thread.
void pruneAssets(const QDateTime& now);

} // namespace diorama
