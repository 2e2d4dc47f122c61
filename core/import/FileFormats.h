// The kinds of file that `diorama-cli convert` takes and makes, for those who run it without linking it.
#pragma once

#include "core/base/Result.h"

#include <QFileInfo>

#include <array>

namespace diorama {

/// In lower case, with no dot.
inline QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

inline QStringList importSuffixes() {
    return {"glb", "gltf", "obj", "fbx", "stl", "ply", "diorama"};
}

inline QStringList exportSuffixes() {
    return {"glb", "gltf", "obj", "stl", "diorama"};
}

/// Whether the format says what its unit is and which way is up.
inline bool statesItsSpace(const QString& path) {
    return !QStringList{"obj", "stl", "ply"}.contains(suffixOf(path));
}

/// How to read a file that does not.
struct SourceSpace {
    /// In metres.
    float unit = 1;
    bool isZUp = false;

    bool operator==(const SourceSpace&) const = default;
};

struct LengthUnit {
    const char* symbol;
    float metres;
};

inline constexpr std::array<LengthUnit, 5> lengthUnits{
    {{"m", 1}, {"cm", 0.01F}, {"mm", 0.001F}, {"in", 0.0254F}, {"ft", 0.3048F}}};

/// The unit is one of those symbols or a length in metres, and up is `y` or `z`.
Result<SourceSpace> parseSourceSpace(QString unit, const QString& up);

} // namespace diorama
