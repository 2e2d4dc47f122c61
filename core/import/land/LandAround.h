// A road levels a terrain, and a terrain bends a road. So an export of one without the other needs both.
#pragma once

#include "core/scene/Scene.h"

namespace diorama {

/// Of a hidden group that only shapes what is exported. Nobody is told that it is left out.
inline constexpr Key landAroundKey{quint64(environmentKey) - 1};

/// What Export Selection hands to the converter: the nodes, the resources that they use and, in that group,
/// the terrains and paths that may shape them.
Scene selectionToExport(const Scene& shown, const Scene& stored, const QList<Key>& keys);

} // namespace diorama
