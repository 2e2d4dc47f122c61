// Notes in the viewport: a pin for each, the start of its text, and all of it for the one that is in hand.
#pragma once

#include "ui/viewport/batching/Instances.h"
#include "ui/viewport/overlay/OverlayGeometry.h"

namespace diorama {
class Workspace;
} // namespace diorama

namespace diorama::drawing {

void addNotes(OverlayGeometry& geometry, const Instances& instances, Workspace& workspace);

} // namespace diorama::drawing
