// Reads journals of version 1. Their records are replayed as today's are, and the result is then migrated.
#pragma once

#include "core/edit/Update.h"

namespace diorama {

/// Its history has no cap, because the records after it may name steps that today's rules would have pruned.
Result<Model> snapshotFromVersion1(QByteArrayView snapshot);
Result<Submission> waitingFromVersion1(QByteArrayView json);

/// Takes the full paths of imported models out of every node, and gives the history its cap back. Version 1
/// kept no lineage, so this one begins here, the same for all members who held the same Model.
Model migratedFromVersion1(const Model& model);

} // namespace diorama
