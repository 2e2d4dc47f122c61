// The outlines of the cuts that are selected, hovered or held by someone else. They are seen through
// everything, so selecting a shape also shows the cuts that are buried in it.
#pragma once

#include "ui/viewport/batching/Instances.h"
#include "ui/viewport/overlay/OverlayGeometry.h"
#include "ui/workspace/Selection.h"
#include "ui/workspace/ViewState.h"

namespace diorama::drawing {

void addMarkedCuts(OverlayGeometry& geometry, const Instances& instances, const ViewState& view,
                   const Selection& selection);

} // namespace diorama::drawing
