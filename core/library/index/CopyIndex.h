// Begins a generation's index from what the last one had committed.
#pragma once

#include "core/library/election/Claim.h"

namespace diorama {

/// Does nothing if the generation has an index, or no generation in `folder` has. Throws an IndexFault.
void inheritIndex(const Claim& claim, const QString& folder);

/// With the files that SQLite keeps beside it.
void removeIndex(const QString& path);

} // namespace diorama
