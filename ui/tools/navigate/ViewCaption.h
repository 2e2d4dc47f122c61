// What marks a view that is not the usual one: a few words at its top, and a scene camera's frame.
#pragma once

#include "ui/tools/Overlay.h"

namespace diorama {

class Scene;
class ViewState;

/// Names the scene camera that is looked through, an orthographic view, isolation and a cut-away.
void drawViewCaption(Overlay& overlay, const ViewState& view, const Scene& shown, bool isSteering);

/// Darkens what lies outside the frame of the scene camera that is looked through, if any.
void drawCameraFrame(Overlay& overlay, const ViewState& view, const Scene& shown, bool isSteering);

} // namespace diorama
