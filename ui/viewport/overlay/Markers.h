// Shows where the nodes that have no surface are, such as lights and cameras, by a badge with an icon.
#pragma once

#include "ui/viewport/batching/Instances.h"
#include "ui/viewport/overlay/OverlayGeometry.h"
#include "ui/workspace/ViewCamera.h"

namespace diorama::drawing {

/// The nearest ones in view are drawn.
inline constexpr size_t maxMarkers = 250;

inline constexpr QColor selectionColor(0xff, 0x9d, 0x2e);
inline constexpr QColor hoverColor(0xff, 0xff, 0xff);

void addMarkers(OverlayGeometry& geometry, const Instances& instances, const ViewCamera& camera);

} // namespace diorama::drawing
