// The lines of paths, and their points.
#pragma once

#include "ui/viewport/batching/Instances.h"
#include "ui/viewport/overlay/OverlayGeometry.h"
#include "ui/workspace/ViewState.h"

namespace diorama::drawing {

/// Of dots and pieces of line together. Paths that are selected or hovered come first.
inline constexpr int maxPathMarks = 10'000;

/// A bare path always has its line. Another has it while it or one of its points is selected or hovered.
void addPaths(OverlayGeometry& geometry, const Instances& instances, const ViewState& view);

} // namespace diorama::drawing
