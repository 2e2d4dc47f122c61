// Refuses an Edit that would take a terrain or a path past a limit. Two Edits may still get there between
// them, and evaluation then leaves something out: see core/evaluate/land/LandGeometry.h.
#pragma once

#include "core/edit/Edit.h"
#include "core/evaluate/Evaluator.h"

namespace diorama {

/// A quick test, for a stored Edit. It may say yes although the Edit leaves the land alone.
bool mayGrowLand(const Scene& stored, const Edit& edit);

/// It fails with a clause, as a refusal does.
Result<> checkLand(const Evaluator& draft, const Edit& edit);

} // namespace diorama
