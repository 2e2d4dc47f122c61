// File names that are made from people's text. Files travel, so Windows' rules, which are the strictest, hold
// on every system.
#pragma once

#include <QString>

namespace diorama {

/// With `_` for each of `<>:"/\|?*`, for control characters and for a dot or a space at the end, and before
/// the name of a device, such as `CON` or `com1.txt`. Any other name stays as it is.
QString nameForWindows(QString name);

/// With a suffix, a name of this length fits every file system.
inline constexpr qsizetype maxFileStemBytes = 200;

/// A name to put a suffix after, for a file called after a room, a prefab or the like. It is never empty, and
/// never that of a hidden file.
QString fileStemFrom(const QString& text);

} // namespace diorama
