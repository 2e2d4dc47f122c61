#include "core/physics/Cylinder.h"

#include "core/physics/BulletMath.h"

#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <glm/geometric.hpp>

#include <algorithm>

namespace diorama {
namespace {

constexpr int maxAdvances = 24;

glm::dvec3 middleOf(const Cylinder& cylinder) {
    return {0, cylinder.height / 2, 0};
}

/// The gap between the two as it is seen along one direction. The true gap is never less.
Separation separationAlong(glm::dvec3 normal, const Cylinder& cylinder, const TriangleCorners& triangle) {
    const double skin = cylinder.skin();
    const double reach = (cylinder.radius - skin) * std::hypot(normal.x, normal.z) +
                         (cylinder.height / 2 - skin) * std::abs(normal.y) + skin;
    const double front = std::max(
        {glm::dot(normal, triangle[0]), glm::dot(normal, triangle[1]), glm::dot(normal, triangle[2])});
    return {glm::dot(normal, middleOf(cylinder)) - reach - front, normal};
}

Separation separationFromPlane(const Cylinder& cylinder, const TriangleCorners& triangle) {
    const glm::dvec3 normal =
        glm::normalize(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
    const bool isInFront = glm::dot(normal, middleOf(cylinder) - triangle[0]) >= 0;
    return separationAlong(isInFront ? normal : -normal, cylinder, triangle);
}

/// Seen from above, from the nearest point of the triangle's outline.
Separation separationFromAbove(const Cylinder& cylinder, const TriangleCorners& triangle) {
    constexpr glm::dvec3 level(1, 0, 1);
    glm::dvec3 nearest = triangle[0] * level;
    for (size_t corner = 0; corner < 3; ++corner) {
        const glm::dvec3 from = triangle[corner] * level;
        const glm::dvec3 side = triangle[(corner + 1) % 3] * level - from;
        const double length = glm::dot(side, side);
        const glm::dvec3 point =
            length > 0 ? from + side * std::clamp(-glm::dot(from, side) / length, 0.0, 1.0) : from;
        nearest = glm::dot(point, point) < glm::dot(nearest, nearest) ? point : nearest;
    }
    const double distance = glm::length(nearest);
    return separationAlong(distance > 0 ? -nearest / distance : glm::dvec3(1, 0, 0), cylinder, triangle);
}

enum class Query { Distance, Penetration };

/// The direction from the triangle to the core. The first query answers only if they are apart, and the
/// second only if they are not.
std::optional<glm::dvec3> askBullet(Query query, const Cylinder& cylinder, const TriangleCorners& triangle,
                                    glm::dvec3 guess) {
    const double skin = cylinder.skin();
    btCylinderShape core({cylinder.radius - skin, cylinder.height / 2 - skin, cylinder.radius - skin});
    core.setMargin(0);
    const glm::dvec3 middle = middleOf(cylinder);
    const btTriangleShape other(toBullet(triangle[0] - middle), toBullet(triangle[1] - middle),
                                toBullet(triangle[2] - middle));
    const btTransform& unmoved = btTransform::getIdentity();
    btGjkEpaSolver2::sResults found{};
    const bool isFound =
        query == Query::Distance
            ? btGjkEpaSolver2::Distance(&core, unmoved, &other, unmoved, toBullet(guess), found)
            : btGjkEpaSolver2::Penetration(&core, unmoved, &other, unmoved, toBullet(guess), found, false);
    if (!isFound || !(found.normal.length2() > 0.5)) {
        return {};
    }
    return glm::normalize(glm::dvec3(found.normal.x(), found.normal.y(), found.normal.z()));
}

} // namespace

bool Cylinder::overlaps(const TriangleCorners& triangle) const {
    const double leastGap = -1.5 * tolerance();
    const Separation plane = separationFromPlane(*this, triangle);
    if (plane.gap >= leastGap || separationFromAbove(*this, triangle).gap >= leastGap) {
        return false;
    }
    const auto normal = askBullet(Query::Distance, *this, triangle, plane.normal);
    return !normal || separationAlong(*normal, *this, triangle).gap < leastGap;
}

Separation Cylinder::separationFrom(const TriangleCorners& triangle) const {
    const Separation plane = separationFromPlane(*this, triangle);
    auto normal = askBullet(Query::Distance, *this, triangle, plane.normal);
    if (!normal) {
        normal = askBullet(Query::Penetration, *this, triangle, plane.normal);
    }
    // Bullet only approaches the best direction. Where that is the face's, the face's own is exact.
    const Separation found = normal ? separationAlong(*normal, *this, triangle) : plane;
    return found.gap > plane.gap + 1e-6 * skin() ? found : plane;
}

std::optional<Contact> Cylinder::sweep(const TriangleCorners& triangle, glm::dvec3 motion,
                                       double latest) const {
    const double leastApproach = 1e-7 * glm::length(motion);
    const auto staysClear = [&](const Separation& separation, double shareLeft) {
        const double approach = -glm::dot(separation.normal, motion);
        return approach <= leastApproach || separation.gap - approach * shareLeft > -tolerance();
    };
    const Separation plane = separationFromPlane(*this, triangle);
    Contact contact;
    // These cost far less than asking Bullet, and settle most triangles.
    for (const Separation& rough :
         {plane, separationFromAbove(*this, triangle), separationAlong({0, 1, 0}, *this, triangle)}) {
        if (rough.gap > -tolerance() && staysClear(rough, 1)) {
            return {};
        }
        if (rough.gap > 0) {
            contact.share = std::max(contact.share, rough.gap / -glm::dot(rough.normal, motion));
        }
    }
    // The gap between two convex shapes is a convex function of the share. So a move as far as its tangent
    // allows never goes too far, however fast the cylinder or thin the wall.
    for (int advance = 0; advance < maxAdvances; ++advance) {
        if (contact.share > latest) {
            return {};
        }
        const glm::dvec3 moved = motion * contact.share;
        const Separation separation =
            separationFrom({triangle[0] - moved, triangle[1] - moved, triangle[2] - moved});
        if (staysClear(separation, 1 - contact.share)) {
            return {};
        }
        contact.normal = separation.normal;
        if (separation.gap < skin() / 100) {
            break;
        }
        contact.share += separation.gap / -glm::dot(separation.normal, motion);
    }
    contact.isFloor = contact.normal.y >= leastFloorNormal ||
                      (contact.normal.y > 0.05 && std::abs(plane.normal.y) >= leastFloorNormal);
    return contact;
}

} // namespace diorama
