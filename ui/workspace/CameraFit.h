// Fits a view closely around a whole scene.
#pragma once

#include "ui/workspace/Viewpoint.h"

namespace diorama {

class AssetCache;

/// Around the visible markers and volumes, which a window shows and a picture does not.
Bounds extentOfMarkers(const Scene& scene);

/// Facing the same way, with all that is visible in the middle of a picture of that width over height. It
/// goes by the shapes themselves, as the box around a scene is mostly air. It holds `besides` too.
Viewpoint framingVisible(const Scene& scene, const Viewpoint& viewpoint, double aspect, AssetCache& assets,
                         const Bounds& besides = {});

} // namespace diorama
