// Where nodes hang: under which parent, and where among their siblings.
#pragma once

#include "core/authoring/Authored.h"

namespace diorama {

/// The order of a new last child.
double orderAtEnd(const Scene& scene, Key parent);
/// The order of a new sibling right behind the node.
double orderAfter(const Scene& scene, const Node& node);

/// Keeps each node's place in the world. They go in front of the child `before`, or last.
Authored reparenting(const Scene& scene, const QList<Key>& keys, Key parent, Key before = noKey);

} // namespace diorama
