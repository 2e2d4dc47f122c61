// Snaps what is drawn or dragged to the grid, or to the sides of the shapes and models around it.
#pragma once

#include "core/geometry/Bounds.h"
#include "ui/tools/Gesture.h"

#include <functional>
#include <vector>

namespace diorama {

class Workspace;

/// The grid's step, or a centimetre while Ctrl is held. Drawing always snaps otherwise, since a block that
/// is off the grid is seldom wanted.
double drawingStep(const Workspace& workspace, const Pointer& pointer);

/// In metres. An outline snaps to the sides of what is this near.
inline constexpr double outlineRange = 0.5;

class FaceSnap {
public:
    /// It notes what is within `radius` now, so make it before a preview shows, or that would snap to itself.
    FaceSnap(Workspace& workspace, glm::dvec3 around, double radius = 25);

    /// How far the point should go along the direction, to a side that lies across it or else by `toGrid`,
    /// whichever is less.
    double shift(const Pointer& pointer, glm::dvec3 point, glm::dvec3 direction, double toGrid) const;
    /// The same for a point of an outline, on a surface with that normal. Only what is near counts. Among the
    /// sides of what lies under the surface, one on the grid wins over a nearer one, so that a storey begins
    /// on the outer edge of a wall's top and not on the inner, a few pixels away.
    double shiftOnSurface(const Pointer& pointer, glm::dvec3 point, glm::dvec3 direction, double toGrid,
                          glm::dvec3 normal) const;

private:
    struct Neighbour {
        Bounds own;
        glm::dmat4 matrix;
        Bounds inWorld;
    };

    /// The distances to the sides of the accepted neighbours that lie across the direction.
    std::vector<double> sidesAlong(glm::dvec3 point, glm::dvec3 direction,
                                   const std::function<bool(const Neighbour&)>& accepts) const;
    double nearestOf(const std::vector<double>& sides, const Pointer& pointer, glm::dvec3 point,
                     double toGrid) const;

    Workspace& m_workspace;
    std::vector<Neighbour> m_neighbours;
};

} // namespace diorama
