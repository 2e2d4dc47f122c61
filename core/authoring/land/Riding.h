// A node that stays on the ground is shown at a height that it does not store. This keeps Edits of it
// meaning what they seem to:
// - Moved sideways, it keeps its height above the ground. Moved up or down, it ends where it was put.
// - Neither it nor a path's point jumps when it starts or stops following the ground.
#pragma once

#include "core/edit/Edit.h"
#include "core/evaluate/Evaluator.h"

namespace diorama {

/// Both Edits are of the shown scene.
Edit withGroundOffsets(const Evaluator& draft, const Edit& edit);

} // namespace diorama
