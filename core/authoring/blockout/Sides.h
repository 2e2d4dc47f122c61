// Moving one side of a shape, while its other sides, its origin and its children stay where they are. A cut
// that went right through it still does. A volume counts as a shape here, and a sphere volume stays round.
#pragma once

#include "core/authoring/Authored.h"

#include <array>

namespace diorama {

/// One of the six sides of the box that a shape fills.
struct ShapeSide {
    Key key = noKey;
    /// Of the shape's own.
    int axis = 0;
    /// 1 or -1.
    int sign = 1;
    /// The whole shape goes along with it, as a room's wall does when the room is widened.
    bool takesShape = false;

    bool operator==(const ShapeSide&) const = default;
};

/// Where a side is in the world.
struct SidePlace {
    std::array<glm::dvec3, 4> corners;
    glm::dvec3 middle;
    /// The way that it moves, of length 1.
    glm::dvec3 outwards;
    /// From the opposite side, in metres.
    double span = 0;
};

/// Nothing if the node is no shape, or has no such side to move, as a plane has no top.
std::optional<SidePlace> placeOf(const Scene& scene, const ShapeSide& side);

/// The side, and those that move with it if its shape is in the selection: of each selected shape the one
/// that faces the same way, and of the shapes in a selected group those that also lie in its plane. A wall
/// that others in such a group meet moves whole, and they follow it. Locked shapes are left out.
QList<ShapeSide> sidesMovingWith(const Scene& scene, const ShapeSide& side, const QList<Key>& selection);

/// As much of the distance as leaves each shape a centimetre.
double allowedDistance(const Scene& scene, const QList<ShapeSide>& sides, double distance);

/// Outwards by as much of that many metres as is allowed. No shape may be named twice.
Edit movingSides(const Scene& scene, const QList<ShapeSide>& sides, double distance);

struct NewSize {
    Key key = noKey;
    glm::vec3 size{1};
};

/// Each shape keeps its base: along any of its axes that is not level, the lower side stays. Along the others
/// its middle does.
Edit resizing(const Scene& scene, const QList<NewSize>& sizes);

} // namespace diorama
