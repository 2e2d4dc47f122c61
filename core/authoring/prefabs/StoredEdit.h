// The one place where an Edit of the shown scene becomes an Edit of the stored one, for windows and scripts.
//
// - A change to a part becomes an override, and deleting a part becomes the override `removed`.
// - What is put under a part gets an anchor. Each Edit makes its own, which goes with its last child, so
//   nobody ever adds to an anchor that someone else is taking away.
// - While a prefab is opened, what is added at the top goes into that prefab. A note never does.
// - A part cannot be reparented, or given another mesh or prefab. That is a change to the prefab.
// - A new height for a node that stays on the ground becomes its offset: see land/Riding.h.
//
// Any other Edit comes out as it went in.
#pragma once

#include "core/edit/Edit.h"
#include "core/evaluate/Evaluator.h"

namespace diorama {

/// It fails with a clause that says why, as a refusal does.
Result<Edit> storedEdit(const Evaluator& draft, const Edit& edit, KeySource& freshKeys);

/// The same, followed by `checkNesting` and `checkLand`, for an Edit that is to be submitted.
Result<Edit> checkedStoredEdit(const Evaluator& draft, const Edit& edit, KeySource& freshKeys);

/// The Edit that deletes those anchors of the stored nodes which have no other children.
std::optional<Edit> deletingAnchorsOf(const Scene& stored, const QList<Key>& leaving);

} // namespace diorama
