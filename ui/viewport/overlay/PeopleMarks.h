// What is drawn of other people: their cameras, names on what they drag, and the spots that they point at.
#pragma once

#include "ui/tools/Overlay.h"

namespace diorama {
class Workspace;
}

namespace diorama::drawing {

void drawPeople(Overlay& overlay, const Workspace& workspace);

} // namespace diorama::drawing
