// An author refuses an Edit that would break the limits of Nesting.h. `update` does not, since two harmless
// Edits can break them together.
#pragma once

#include "core/edit/Edit.h"
#include "core/evaluate/Evaluator.h"

namespace diorama {

/// Fails for a stored Edit that would nest prefabs in a cycle, or past a limit.
Result<> checkNesting(const Evaluator& draft, const Edit& edit);

} // namespace diorama
