// The lines around a marker's icon, which show where it points and how far it reaches.
#pragma once

#include "ui/viewport/batching/Instances.h"
#include "ui/viewport/overlay/OverlayGeometry.h"
#include "ui/workspace/ViewCamera.h"

namespace diorama::drawing {

/// With `isDetailed` they show all that the node reaches, and otherwise only which way it points.
void addMarkerLines(OverlayGeometry& geometry, const ViewCamera& camera, const MarkerNode& marker,
                    const QColor& color, bool isDetailed);

} // namespace diorama::drawing
