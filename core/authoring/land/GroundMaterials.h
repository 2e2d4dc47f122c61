// Plain materials to start a landscape with.
#pragma once

#include "core/scene/Node.h"

namespace diorama {

/// Dirt, rock, sand and so on, named in the user's language. They have no keys yet.
QList<Node> groundMaterials();

} // namespace diorama
