// The checks that several kinds of Edit make while they apply.
#pragma once

#include "core/edit/EditTraits.h"
#include "core/edit/Transaction.h"

namespace diorama {

Verdict verdictOf(const Result<>& checked);

/// Refuses, as stale, an Edit that names nodes and found none of them.
Verdict unlessAllGone(qsizetype named, qsizetype found);

/// Refuses a node with a value out of range, or one that takes the scene far past its limits.
Verdict putChecked(Transaction& transaction, NodeRef node);

} // namespace diorama
