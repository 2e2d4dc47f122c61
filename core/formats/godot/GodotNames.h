// Names that Godot keeps as they are.
//
// The scene file finds the nodes of its GLB by their names, so the importer must change none. It would strip
// some characters, number a name that is anywhere else in the file, and act on an ending such as `-col`.
#pragma once

#include "core/scene/Node.h"

#include <QHash>

namespace diorama {

/// The GLB's own, which the importer counts among those of the nodes.
inline constexpr QStringView godotSceneName = u"Diorama export";

/// Without what a node's name cannot hold, or would set the importer off. It may be empty.
QString harmlessInGodot(const QString& name);

struct GodotNameWish {
    const Node* node = nullptr;
    /// Godot 3 strips all else from an imported name.
    bool mustBeAscii = false;
};

/// No two are equal. Of namesakes the first keeps its name, and the others get numbers.
QHash<Key, QString> godotNamesFor(const QList<GodotNameWish>& wishes);

} // namespace diorama
