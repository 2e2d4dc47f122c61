// The room's half of a merge, which is part of `update`. The rules are in docs/merging.md.
#pragma once

#include "core/edit/Update.h"
#include "core/edit/merge/Offer.h"

namespace diorama {

/// Fills in the outcome. If that is Refused or Stale, the Model is unchanged.
///
/// The newcomer brings its work, and never its look at an old step: the people in the room would see their
/// scene vanish, and their next Edit would leave all the later steps behind.
void applyMerge(Model& room, const Submission& submission, const Merge& merge, Outcome& outcome);

/// The newcomer's trial run, in which it does the arithmetic that the merge will need.
TransformTable::Answers answersFor(const Model& room, const Offer& offer);

} // namespace diorama
