// Shapes, rooms and walls, from what was drawn for them.
#pragma once

#include "core/authoring/Authored.h"
#include "core/authoring/blockout/DrawingPlane.h"

namespace diorama {

/// Of one run of walls.
inline constexpr qsizetype maxWallPoints = 256;

/// A shape that fills the footprint up to `height` along the plane's normal, or down to it.
///
/// Stairs and wedges rise along the footprint's longer side, the way that it was drawn, and an arch spans
/// that side. Drawn on a wall, they have their backs to it. `quarterTurns` turns them from there. A cylinder
/// stands on the plane.
Add drawingShape(const Scene& scene, Kind kind, const DrawnRectangle& footprint, double height,
                 int quarterTurns, KeySource& freshKeys);

/// Steps of about 18 cm.
int stepsFor(double height);

struct WallSection {
    double height = 3;
    double thickness = 0.2;
};

/// A group of a floor, and four walls that stand on it. The footprint is level. It and the height are the
/// outer measures, so that rooms stack and meet on the grid. Nothing if they leave no room inside.
std::optional<Add> drawingRoom(const Scene& scene, const DrawnRectangle& footprint, WallSection section,
                               KeySource& freshKeys);

/// Walls whose middles run through the points of a level plane, in a group if there are several. A last point
/// that is the first closes the run.
///
/// No two overlap at a corner, and none leaves a gap. At a right angle one wall runs through and the next
/// butts against it; at any other, each has a cut that makes a mitre. Nothing if a wall is too short for its
/// corners, as one is that doubles back.
std::optional<Add> drawingWalls(const Scene& scene, const DrawingPlane& plane,
                                const QList<glm::dvec2>& points, WallSection section, KeySource& freshKeys);

} // namespace diorama
