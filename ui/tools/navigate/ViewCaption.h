// A few words at the top of a view that is not the usual one.
#pragma once

#include "ui/tools/Overlay.h"

namespace diorama {

class Scene;
class ViewState;

/// Names the scene camera that is looked through, an orthographic view, and isolation.
void drawViewCaption(Overlay& overlay, const ViewState& view, const Scene& shown);

} // namespace diorama
