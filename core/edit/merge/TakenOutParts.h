// One side may have unpacked, replaced or made unique an instance that was a part of another. A stored copy
// then stands for that part, and the overrides that the other side gave the part go to the copy.
#pragma once

#include "core/edit/Transaction.h"
#include "core/edit/merge/Conflict.h"

namespace diorama {

/// For these instances of the merged scene. A value of the copy that is no longer as in `base` stays,
/// and is a conflict. Without a base, every one is.
QList<Conflict> passOverridesToCopies(Transaction& merged, const QList<Key>& instances, const Scene* base);

} // namespace diorama
