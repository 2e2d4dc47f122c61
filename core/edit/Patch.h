// The before and after of what changed. Undo, drawing, the journal and "since saved" are all built on it.
#pragma once

#include "core/scene/Scene.h"

namespace diorama {

struct Change {
    /// Null if the node was made.
    NodeRef before;
    /// Null if the node was deleted.
    NodeRef after;

    const Node& node() const { return after ? *after : *before; }
    Key key() const { return node().key; }
};

/// One Change for each node. Only the whole of it leads from one sound hierarchy to the next: a child may
/// come before its parent.
using Patch = QList<Change>;

void applyPatch(Scene& scene, const Patch& patch);
Patch inverted(const Patch& patch);

/// Joins successive changes of one node, and drops those that end where they began.
Patch compacted(const Patch& changes);

/// What it takes to store: a changed node counts only with the fields that changed.
qsizetype bytesOf(const Patch& patch);

/// In the order of keys. Where one scene began as a copy of the other, its time follows what has changed.
Patch difference(const Scene& before, const Scene& after);

} // namespace diorama
