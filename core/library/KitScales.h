// The scales that the user has given to kits. A *kit* is one of the library's folders, or a folder within
// one. They are in a file of their own, which any instance may write, since the index does not depend on
// them.
#pragma once

#include "core/base/Result.h"
#include "core/import/FileFormats.h"

namespace diorama {

inline constexpr qsizetype maxKitScales = 1000;
inline constexpr double minKitScale = 1e-6;
inline constexpr double maxKitScale = 1e6;

struct KitScale {
    QString folder;
    /// How many metres one unit of its files is.
    float scale = 1;
    /// For the formats that do not say which way is up. If it is not set, they get their usual axis.
    std::optional<bool> isZUp;

    /// How to read one of its files. The format is a suffix in lower case.
    SourceSpace spaceFor(const QString& format) const;
    bool operator==(const KitScale&) const = default;
};

/// The kits that a file or folder lies in, nearest first. A folder is the first of its own.
QStringList kitsAround(const QString& path);

/// Of the nearest of those that has one.
std::optional<KitScale> kitScaleOf(const QString& path);

Result<> setKitScale(const KitScale& kit);
Result<> removeKitScale(const QString& folder);

} // namespace diorama
