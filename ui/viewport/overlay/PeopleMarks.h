// What is drawn of other people: their cameras, names on what they drag, and the spots that they point at.
#pragma once

#include "ui/tools/Overlay.h"

namespace diorama {
class People;
class Scene;
class ViewState;
} // namespace diorama

namespace diorama::drawing {

/// The scene is the one that is shown, with the previews of other people's drags.
void drawPeople(Overlay& overlay, const People& people, const ViewState& view, const Scene& scene);

} // namespace diorama::drawing
