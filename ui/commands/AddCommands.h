// Adding a shape, a light or a camera, for the menus that do so at the pointer.
#pragma once

#include "core/scene/Key.h"
#include "core/scene/Kind.h"

#include <QPointF>

#include <optional>

namespace diorama {

class Workspace;

/// Of the action that adds one in the middle of the view.
QString addActionId(Kind kind);

/// On what is at that pixel of the viewport, or else in the middle of the view. With a type, it is named
/// after that.
void addNode(Workspace& workspace, Kind kind, std::optional<QPointF> pixel = {}, Key type = noKey);

} // namespace diorama
