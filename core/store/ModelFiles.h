// The kinds of file that `diorama-cli convert` takes and makes, for those who run it without linking it.
#pragma once

#include <QFileInfo>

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

} // namespace diorama
