// What is always true of a Model and its history.
//
// These are checked after every Edit that a session applies, in time that does not follow the scene's size:
//  1. The current step and the head are each the start, or a step that the history holds.
//  2. The scene is the one that the current step recorded.
//  3. The scene and the history are within their limits, so they can be stored and read again.
//  4. An Edit that was not stale has been seen, so it never applies twice.
//  5. An Edit that made a step is the head. One that was refused, stale, repeated or empty has changed
//     neither the scene nor the place in the history.
//
// These would take a pass over everything, so the readers check them on loading, and the tests after random
// Edits:
//  6. Every node hangs from the top by parents that exist, with no cycle.
//  7. A step comes after its parents, and its bridge and patch lead from its parent's scene to its own.
#pragma once

#include "core/edit/Update.h"

namespace diorama {

/// `update`, and then the checks.
Outcome checkedUpdate(Model& model, const Submission& submission);

/// `before` is the digest of the scene that the outcome started from.
void checkInvariants(const Model& model, const Outcome& outcome, Digest before);

} // namespace diorama
