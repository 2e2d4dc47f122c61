// Works out the finished numbers that an Edit carries. Give these the draft: the Model plus one's waiting
// Edits.
#pragma once

#include "core/edit/Edit.h"
#include "core/edit/history/History.h"

namespace diorama {

/// The order of a new last child.
double orderAtEnd(const Scene& scene, Key parent);

/// Copies of the nodes and all under them, parents first, each right after its original and with a name of
/// its own.
Duplicate duplicating(const Scene& scene, const QList<Key>& keys, KeySource& freshKeys);

struct Reparenting {
    Reparent edit;
    /// Nodes whose shape in the world changes, because keeping it would take shear or the parent is flat.
    QList<Key> distorted;
};

/// Keeps each node's place in the world. They go in front of the child `before`, or last.
Reparenting reparenting(const Scene& scene, const QList<Key>& keys, Key parent, Key before = noKey);

} // namespace diorama
