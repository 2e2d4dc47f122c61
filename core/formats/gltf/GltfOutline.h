// For a GLB that holds only what is drawn, while another file names its nodes and has the rest.
#pragma once

#include "core/scene/Key.h"

#include <QHash>
#include <QSet>
#include <QString>

#include <functional>

namespace diorama {

struct GltfOutline {
    /// Only these nodes are written, with no extras.
    QHash<Key, QString> nodeNames;
    /// These share no mesh with any other node, though they still share its vertices.
    QSet<Key> keptApart;
    QString sceneName;
    /// For the names of meshes and materials.
    std::function<QString(const QString&)> resourceName;
};

} // namespace diorama
