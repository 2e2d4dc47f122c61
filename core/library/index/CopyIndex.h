// Begins a generation's index from what the last one had committed.
#pragma once

#include "core/library/election/Claim.h"

namespace diorama {

/// Does nothing if the generation has an index, or there is none before it. Throws an IndexFault.
void inheritIndex(const Claim& claim);

/// With the files that SQLite keeps beside it.
void removeIndex(const QString& path);

} // namespace diorama
