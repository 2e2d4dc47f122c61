// Notes in the viewport: a pin for each, the start of its text, and all of it for the one that is in hand.
#pragma once

#include "ui/viewport/flat/Sketch.h"
#include "ui/viewport/plan/Instances.h"

namespace diorama {
class Workspace;
}

namespace diorama::drawing {

void addNotes(Sketch& sketch, const Instances& instances, const Workspace& workspace);

} // namespace diorama::drawing
