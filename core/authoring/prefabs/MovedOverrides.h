// An override of a part's transform is within the part's parent. So when a node of a definition gets another
// parent there, such overrides are worked out again, and the part stays where each instance had put it.
#pragma once

#include "core/edit/Edit.h"
#include "core/evaluate/Evaluator.h"

namespace diorama {

/// For stored nodes that keep their places in their definition. It is refused if it crosses a new override.
QList<Edit> carryingOverrides(const Evaluator& draft, const QList<Reparent::Move>& moves);

} // namespace diorama
