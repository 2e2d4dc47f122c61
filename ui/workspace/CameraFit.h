// Fits a view closely around a whole scene.
#pragma once

#include "ui/workspace/Viewpoint.h"

namespace diorama {

class AssetCache;

/// Facing the same way, with all that is visible in the middle of a picture of that width over height. It
/// goes by the shapes themselves, as the box around a scene is mostly air.
Viewpoint framingVisible(const Scene& scene, const Viewpoint& viewpoint, double aspect, AssetCache& assets);

} // namespace diorama
