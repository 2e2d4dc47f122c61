// How large a node is along its own axes, with all that lies under it.
#pragma once

#include "core/scene/Scene.h"

namespace diorama {

/// The inspector gives no size for a selection that holds more.
inline constexpr qsizetype maxMeasuredNodes = 20'000;

/// In metres, as it would be at a scale of 1 within its parents. It takes the nodes that it visits off
/// `budget`, and the result is void once that is negative.
glm::dvec3 unscaledSize(const Scene& scene, const Node& node, qsizetype& budget);

} // namespace diorama
