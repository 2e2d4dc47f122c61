// Works out what the history calls a step.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

/// The patch is what the Edit did, and is not empty.
Label labelFor(const Edit& edit, const Patch& patch);

} // namespace diorama
