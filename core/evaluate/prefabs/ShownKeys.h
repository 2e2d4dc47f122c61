// Finds the nodes of the shown scene that stand for stored ones.
#pragma once

#include "core/scene/Scene.h"

namespace diorama {

/// Those of the nodes that are shown themselves, and for one of a definition all the parts that come from it.
QList<Key> shownKeysOf(const Scene& shown, const QList<Key>& stored);

} // namespace diorama
