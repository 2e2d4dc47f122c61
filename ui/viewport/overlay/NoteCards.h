// Notes in the viewport: a pin for each, the start of its text, and all of it for the one that is in hand.
#pragma once

#include "ui/viewport/batching/Instances.h"
#include "ui/viewport/overlay/OverlayGeometry.h"

namespace diorama {
class Selection;
class ViewState;
} // namespace diorama

namespace diorama::drawing {

void addNotes(OverlayGeometry& geometry, const Instances& instances, const ViewState& view,
              const Selection& selection);

} // namespace diorama::drawing
