// Turns copies of something into instances of one prefab. Each goes on looking as it did.
#pragma once

#include "core/authoring/Authored.h"
#include "core/authoring/Extent.h"
#include "core/evaluate/Evaluator.h"

namespace diorama {

struct LinkedCopies {
    /// Of the stored scene.
    Edit edit;
    QList<Key> instances;
    /// Those that have less than half of their nodes in common with the prefab. They stay as they are.
    QList<Key> unlike;

    /// Tells of those.
    QString notice() const;
};

/// The prefab is that of the first instance among the nodes, or else is made of the first node. Where a copy
/// differs from it, it gets overrides, and what it has beyond it becomes its children.
Result<LinkedCopies> linkingCopies(const Evaluator& draft, const QList<Key>& keys,
                                   const std::optional<QString>& name, const MeshLookup& meshes,
                                   KeySource& freshKeys);

} // namespace diorama
