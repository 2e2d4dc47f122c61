// Which strokes are kept out of people's way.
#pragma once

#include "core/scene/Node.h"

namespace diorama {

/// Such a one is not listed, and no command acts on it. But a file may hold a stroke at the top, and there it
/// must be possible to see it and delete it.
inline bool isStrokeOfTerrain(const Node& node) {
    return node.kind == Kind::Stroke && node.parent != noKey;
}

} // namespace diorama
