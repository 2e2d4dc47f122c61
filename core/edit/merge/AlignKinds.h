// Make Prefab and Unpack change a node's kind, which a merge by values could only call a conflict. So where
// one side has done either, and the other has changed the same node, it is first done to the other side and
// to the base too. An override then meets the node that its part has become, and is merged as any value is.
#pragma once

#include "core/scene/Scene.h"

#include <functional>

namespace diorama {

/// It leaves alone the nodes for which `isKnown` says that the base may be wrong.
void alignKinds(Scene& base, Scene& ours, Scene& other, const std::function<bool(Key)>& isKnown);

} // namespace diorama
