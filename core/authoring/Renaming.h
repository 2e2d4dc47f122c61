// Gives several nodes one name, and numbers them.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

/// One node gets just that name. Several are numbered from the top of the outliner down, as copies are, after
/// any other nodes that are called so.
Edit renaming(const Scene& scene, const QList<Key>& keys, const QString& name);

} // namespace diorama
