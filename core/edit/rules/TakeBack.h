// Takes back some of what has been done, as one new step that spares all the rest.
//
// It follows each node through the deeds, as it would have been without the unwanted ones. A wanted deed sets
// its values there too. A wanted undo takes back just what its step did there, so it neither keeps an
// unwanted value alive nor lets the step that it undid come back. A node that an unwanted deed made stays if
// someone else has changed it, or has put something under it or to use it.
#pragma once

#include "core/edit/merge/TransformTable.h"
#include "core/edit/rules/Deeds.h"

namespace diorama {

/// The step is made at the head, so a look at an old step ends. `step` has its id, author, time and verb. No
/// step is made if nothing is left to take back.
Result<Model> withDeedsTakenBack(Model model, const QList<Deed>& deeds, Step step,
                                 TransformTable& transforms);

} // namespace diorama
