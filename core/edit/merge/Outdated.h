// Two sides may have no revision in common and no file to go by, because they were stored by an earlier
// version or have pruned their beginnings. Every node that the other side has not seen would count as new,
// and so bring back what that side has deleted or changed since. But the history shows which nodes are merely
// old.
#pragma once

#include "core/edit/Model.h"
#include "core/edit/merge/Stamps.h"

namespace diorama {

/// Drops the stamps of nodes that have had one writer, and are exactly as a step found them which their side
/// has not seen. One that an undo or a redo brought back is not old. A node with no stamps is known to both
/// sides.
Stamps withoutOutdated(Stamps stamps, const Scene& scene, const Seen& seen, const Model& joined);

} // namespace diorama
