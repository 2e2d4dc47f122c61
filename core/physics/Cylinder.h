// An upright cylinder against one triangle. This is all that Bullet is asked.
//
// The distance between two shapes has a direction only while they are apart. So Bullet is given a core that
// is smaller by a thin skin, and a cylinder that rests on a floor still knows which way is up. It may sink
// half of that skin into a surface before it is stopped, which keeps rounding errors from catching it on
// the floor that it slides over, or on the seams of a wall.
#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <optional>

namespace diorama {

/// Relative to the middle of the cylinder's base.
using TriangleCorners = std::array<glm::dvec3, 3>;

struct Separation {
    /// Negative by as much as the two overlap.
    double gap = 0;
    /// The way that takes the cylinder away.
    glm::dvec3 normal{0, 1, 0};
};

struct Contact {
    /// How much of the motion is made before it.
    double share = 0;
    glm::dvec3 normal{0, 1, 0};
    /// One can stand there. On the edge of a floor the normal may be steep all the same.
    bool isFloor = false;
};

/// The upward part of the normal of a slope of 50°, the steepest that can be stood on.
inline constexpr double leastFloorNormal = 0.6427;

struct Cylinder {
    double radius = 0;
    double height = 0;

    double skin() const { return radius / 200; }
    double tolerance() const { return skin() / 2; }

    /// Whether it is deeper in the triangle than a sweep would have let it go.
    bool overlaps(const TriangleCorners& triangle) const;
    Separation separationFrom(const TriangleCorners& triangle) const;
    /// Where it first touches either side of the triangle, on its way by `motion`. A contact after the share
    /// `latest` is of no interest.
    std::optional<Contact> sweep(const TriangleCorners& triangle, glm::dvec3 motion, double latest) const;
};

} // namespace diorama
