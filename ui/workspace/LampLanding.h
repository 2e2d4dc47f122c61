// Where a new lamp or camera hangs, so that one which is added in a room is inside it.
#pragma once

#include <QPointF>
#include <glm/ext/vector_double3.hpp>

#include <optional>

namespace diorama {

class Workspace;

/// That high above what is at the pixel, or else in the middle of the view. It stays below a ceiling, the top
/// of the walls around it and the cut-away. At a pixel that is on a wall, it is just in front of that.
glm::dvec3 hangingSpot(Workspace& workspace, double height, std::optional<QPointF> pixel);

} // namespace diorama
