// Lays changes that were made to another version of the scene over this one, value by value.
#pragma once

#include "core/edit/Transaction.h"

namespace diorama {

/// What to do where a value is no longer the one that the change started from.
enum class LaterWork { Overwrite, Keep };

/// It deletes no node that has children which the patch does not know of, and never pairs one version's
/// parent with another's transform.
Result<> overlay(Transaction& transaction, const Patch& patch, LaterWork laterWork);

} // namespace diorama
