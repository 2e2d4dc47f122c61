// Where someone stands who is put down at a point of the viewport.
#pragma once

#include <QPointF>
#include <glm/vec3.hpp>

namespace diorama {

class Workspace;

/// On the floor that is seen there. For a wall, on the floor in front of it, `clearance` metres away if there
/// is room.
glm::dvec3 standingSpotAt(Workspace& workspace, QPointF pixel, double clearance);

} // namespace diorama
