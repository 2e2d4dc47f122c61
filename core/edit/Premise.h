// An Edit's numbers may have been worked out from something that another Edit changes while it is on its way.
//
// A position means something only within a parent, and a reparenting keeps a node's place in the world only
// for the transforms that its author saw. So an Edit names its premise: a digest of those parents and
// transforms. If the scene no longer fits it, `update` hands the Edit back as stale, the same everywhere, and
// its author works it out again and sends it anew. `update` thus still does no arithmetic.
#pragma once

#include "core/edit/Update.h"

namespace diorama {

/// Whether the Edit is of a kind that has a premise.
bool hasPremise(const Edit& edit);
Digest premiseOf(const Edit& edit, const Scene& scene);

/// Notes the premise and the basis, from the scene that the Edit was worked out on.
Submission basedOn(const Scene& scene, Submission submission);

/// The same intent with numbers for this Model: new ones if it no longer fits the premise, and the answers
/// that it needs.
Submission reworkedFor(const Model& model, Submission submission);

/// For an author applying its own Edit, which is then never stale.
Outcome updateReworking(Model& model, const Submission& submission);

} // namespace diorama
