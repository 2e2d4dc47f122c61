#include "core/physics/settle/PropBody.h"

#include "core/physics/BulletMath.h"

#include <LinearMath/btConvexHullComputer.h>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <numbers>

namespace diorama {
namespace {

/// Of its radius. A ball or a barrel then rests on a slope of 16°.
constexpr double rollingResistance = 0.35;
/// An outline is round if its nearest side is this much of its farthest corner. An octagon's is 0.92.
constexpr double leastRoundness = 0.88;
/// Of its size. What is thinner counts as flat.
constexpr double leastThickness = 0.02;

Bounds boundsOfHulls(const std::vector<HullPoints>& hulls) {
    Bounds bounds;
    for (const HullPoints& hull : hulls) {
        for (glm::dvec3 point : hull) {
            bounds.include(point);
        }
    }
    return bounds;
}

/// The middle of their box, if they are flat.
glm::dvec3 centreOfMass(const std::vector<HullPoints>& hulls) {
    const Bounds bounds = boundsOfHulls(hulls);
    glm::dvec3 moment(0);
    double volume = 0;
    for (const HullPoints& hull : hulls) {
        btConvexHullComputer solid;
        solid.compute(&hull.front().x, sizeof(glm::dvec3), int(hull.size()), 0, 0);
        // Its own copies of the corners are rounded.
        const auto corner = [&](int index) { return hull[size_t(solid.original_vertex_index[index])]; };
        const glm::dvec3 apex = hull.front();
        for (int face = 0; face < solid.faces.size(); ++face) {
            const btConvexHullComputer::Edge* first = &solid.edges[solid.faces[face]];
            const glm::dvec3 a = corner(first->getSourceVertex());
            for (const auto* edge = first->getNextEdgeOfFace(); edge != first;
                 edge = edge->getNextEdgeOfFace()) {
                const glm::dvec3 b = corner(edge->getSourceVertex());
                const glm::dvec3 c = corner(edge->getTargetVertex());
                const double part = std::abs(glm::dot(a - apex, glm::cross(b - apex, c - apex))) / 6;
                moment += part * (apex + a + b + c) / 4.0;
                volume += part;
            }
        }
    }
    return volume > 1e-6 * std::pow(glm::length(bounds.size()), 3) ? moment / volume : bounds.center();
}

/// Whether it has the eight corners of a box around the origin, and no other point.
bool isCentredBox(const HullPoints& hull, glm::dvec3 half) {
    unsigned corners = 0;
    for (glm::dvec3 point : hull) {
        if (glm::length(glm::abs(point) / half - 1.0) > 1e-3) {
            return false;
        }
        corners |= 1U << ((point.x > 0 ? 1 : 0) + (point.y > 0 ? 2 : 0) + (point.z > 0 ? 4 : 0));
    }
    return corners == 0xff;
}

/// Nothing unless they look round along that axis.
std::optional<double> radiusAround(const std::vector<HullPoints>& hulls, int axis) {
    constexpr int directions = 24;
    std::array<double, directions> reaches{};
    for (size_t index = 0; index < directions; ++index) {
        const double angle = 2 * std::numbers::pi * double(index) / directions;
        glm::dvec3 direction(0);
        direction[(axis + 1) % 3] = std::cos(angle);
        direction[(axis + 2) % 3] = std::sin(angle);
        for (const HullPoints& hull : hulls) {
            for (glm::dvec3 point : hull) {
                reaches[index] = std::max(reaches[index], glm::dot(point, direction));
            }
        }
    }
    const auto [least, most] = std::ranges::minmax(reaches);
    return least > leastRoundness * most ? std::optional(most) : std::nullopt;
}

} // namespace

PropBody::PropBody(const Prop& prop, const glm::dmat4& fromWorld) {
    const glm::dmat3 axes = glm::mat3_cast(prop.rotation);
    std::vector<HullPoints> hulls = prop.hulls;
    const auto change = [&](const auto& changed) {
        for (HullPoints& hull : hulls) {
            std::ranges::transform(hull, hull.begin(), changed);
        }
    };
    change([&](glm::dvec3 point) { return glm::dvec3(fromWorld * glm::dvec4(point, 1)) * axes; });
    const glm::dvec3 centre = centreOfMass(hulls);
    change([&](glm::dvec3 point) { return point - centre; });
    m_start = btTransform({prop.rotation.x, prop.rotation.y, prop.rotation.z, prop.rotation.w},
                          toBullet(axes * centre));

    const glm::dvec3 sides = boundsOfHulls(hulls).size();
    m_size = std::max({sides.x, sides.y, sides.z});
    m_thickness = std::max(std::min({sides.x, sides.y, sides.z}), leastThickness * m_size);

    const double metre = fromWorld[0][0];
    if (hulls.size() == 1) {
        addShape(hulls.front(), true, metre);
    } else {
        auto compound = std::make_unique<btCompoundShape>();
        for (const HullPoints& hull : hulls) {
            compound->addChildShape(btTransform::getIdentity(), addShape(hull, false, metre));
        }
        m_shapes.push_back(std::move(compound));
    }

    // True masses would differ by a billion, and the solver would let the heavy crush the light.
    const double mass = std::clamp(m_size, 0.2, 5.0);
    const glm::dvec3 squares = glm::pow(glm::max(sides, m_size / 4), glm::dvec3(2));
    const glm::dvec3 inertia = mass / 12 * (squares.x + squares.y + squares.z - squares);
    m_body = std::make_unique<btRigidBody>(mass, nullptr, m_shapes.back().get(), toBullet(inertia));
    m_body->setCenterOfMassTransform(m_start);
    m_body->setFriction(settlingFriction);
    m_body->setDamping(0.02, 0.4);
    m_body->setSleepingThresholds(0.005 * m_size, 0.01);
    m_body->setAngularFactor(prop.mayTurn ? 1 : 0);
    resistRolling(hulls);
}

btCollisionShape* PropBody::addShape(const HullPoints& hull, bool isAlone, double metre) {
    const glm::dvec3 half = boundsOfHulls({hull}).size() / 2.0;
    const double thinnest = 2 * std::min({half.x, half.y, half.z});
    const bool isFlat = thinnest < 1e-4 * m_size;
    if (isAlone && !isFlat && isCentredBox(hull, half)) {
        // Two of these find all their contacts at once, so crates land square. Its margin lies inside it.
        m_shapes.push_back(std::make_unique<btBoxShape>(toBullet(half)));
        m_shapes.back()->setMargin(0.002 * thinnest);
    } else {
        auto shape = std::make_unique<btConvexHullShape>();
        for (glm::dvec3 point : hull) {
            shape->addPoint(toBullet(point), false);
        }
        // This margin lies outside. A sheet's is wider, or it would flicker against the floor.
        shape->setMargin(isAlone && isFlat ? std::min(0.01 * m_size, 0.01 * metre)
                                           : std::min(0.0005 * m_size, 0.001 * metre));
        shape->recalcLocalAabb();
        m_shapes.push_back(std::move(shape));
    }
    return m_shapes.back().get();
}

/// Only about the axes along which it is round. About any other, it could come to rest on an edge.
void PropBody::resistRolling(const std::vector<HullPoints>& hulls) {
    glm::dvec3 isRound(0);
    double radius = 0;
    for (int axis = 0; axis < 3; ++axis) {
        if (const auto found = radiusAround(hulls, axis)) {
            isRound[axis] = 1;
            radius = std::max(radius, *found);
        }
    }
    if (radius > 0) {
        m_body->setRollingFriction(rollingResistance * radius);
        m_body->setSpinningFriction(0.1 * radius);
        m_body->setAnisotropicFriction(toBullet(isRound), btCollisionObject::CF_ANISOTROPIC_ROLLING_FRICTION);
    }
}

Bounds PropBody::bounds() const {
    btVector3 low;
    btVector3 high;
    m_body->getAabb(low, high);
    return {fromBullet(low), fromBullet(high)};
}

double PropBody::distanceFrom(const btTransform& pose) const {
    const btTransform change = pose.inverseTimes(m_body->getWorldTransform());
    return change.getOrigin().length() + change.getRotation().getAngleShortestPath() * m_size / 2;
}

} // namespace diorama
