// The plane that a footprint is drawn on, with axes of its own that carry the grid.
#pragma once

#include "core/geometry/Bounds.h"
#include "core/scene/Node.h"

#include <glm/mat3x3.hpp>

namespace diorama {

/// Its X is level and its Y is the normal. So the ground has the world's axes, and on a wall Z points down.
struct DrawingPlane {
    glm::dvec3 origin{0};
    glm::dmat3 axes{1};

    /// The origin is the point nearest to the world's, so that the two grids agree where they can. On a level
    /// surface, X follows `along`.
    static DrawingPlane on(glm::dvec3 point, glm::dvec3 normal, glm::dvec3 along = {1, 0, 0});

    glm::dvec3 normal() const { return axes[1]; }
    bool isWall() const;
    /// Axes with Y up, for what stands on it, hangs under it, or has its back to it.
    glm::dmat3 uprightAxes() const;

    glm::dvec3 pointAt(glm::dvec2 spot, double height = 0) const;
    glm::dvec2 spotOf(glm::dvec3 point) const;
    /// Around a shape as if it were uncut, along the plane's axes.
    Bounds boundsOf(const Node& shape, const glm::dmat4& world) const;
};

struct DrawnRectangle {
    DrawingPlane plane;
    /// Opposite corners, in the order in which they were drawn.
    glm::dvec2 from{0};
    glm::dvec2 to{0};

    glm::dvec2 middle() const { return (from + to) / 2.0; }
    glm::dvec2 size() const { return glm::abs(to - from); }
};

/// What puts a node at that place in the world, with those axes, under a parent with that world matrix.
Transform transformUnder(const glm::dmat4& parent, const glm::dmat3& axes, glm::dvec3 place);

/// Without the last digits that rounding errors leave, which would show in the inspector and in files.
glm::vec3 tidied(glm::dvec3 metres);

} // namespace diorama
