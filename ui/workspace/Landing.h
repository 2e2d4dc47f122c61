// Where new things land: at a pixel of the viewport, or else in the middle of the view.
#pragma once

#include "core/geometry/RayCast.h"

#include <QPointF>

namespace diorama {

class Workspace;

/// The surface or the ground that is there, if any.
std::optional<SurfaceHit> landingSurface(Workspace& workspace, std::optional<QPointF> pixel);
/// The origin of the opened prefab, if the middle of the view is off that. Every instance gets what is added,
/// so it must not land beside another one.
std::optional<glm::dvec3> landingInPrefab(Workspace& workspace);
/// The grid's if snapping is on, or else a round number as fine as the view is close.
double landingStep(const Workspace& workspace);

/// The offset that stands something of this extent on what is there. At a pixel that is on a wall or a
/// ceiling, it touches that.
glm::dvec3 landingOffset(Workspace& workspace, const Bounds& extent, std::optional<QPointF> pixel = {});

/// On the nearest crossing of the grid, at the same height.
glm::dvec3 snappedOnGround(glm::dvec3 point, double step);

} // namespace diorama
