// Shows where lights and cameras are, and for those that are selected, what they reach.
#pragma once

#include "ui/viewport/batching/Instances.h"
#include "ui/viewport/overlay/OverlayGeometry.h"
#include "ui/workspace/ViewCamera.h"

namespace diorama::drawing {

/// The nearest ones in view are drawn.
inline constexpr size_t maxMarkers = 250;

inline constexpr QColor selectionColor(0xff, 0x9d, 0x2e);
inline constexpr QColor hoverColor(0xff, 0xff, 0xff);

void addMarkers(OverlayGeometry& overlayGeometry, const Instances& instances, const ViewCamera& camera);

} // namespace diorama::drawing
