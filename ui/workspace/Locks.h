// Nothing that is done in this window moves or deletes a locked object, or what lies under one. A parent that
// moves still carries a locked child along, but cannot be deleted with it. Reparenting keeps an object's
// place in the world, and so is allowed.
//
// A lock guards against slips, and is no rule of the Model: scripts, the history and Reload pass it.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

/// Says which lock holds the node. One must.
QString lockNotice(const Scene& scene, Key key);

struct CheckedEdit {
    /// Nothing if all of it was refused.
    std::optional<Edit> edit;
    /// About the first lock in its way, if there is one.
    QString notice;
};

/// A Delete or a Place loses the nodes that a lock holds. Any other Edit makes sense only as a whole, and is
/// refused if it would move or delete one.
CheckedEdit checkLocks(const Scene& scene, Edit edit);

} // namespace diorama
