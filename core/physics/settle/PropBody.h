// One prop as a rigid body: its shapes, its mass, and how it resists rolling. Lengths are in the Heap's
// units.
#pragma once

#include "core/physics/settle/Heap.h"

#include <btBulletDynamicsCommon.h>

namespace diorama {

/// Bullet multiplies those of two bodies, so a crate holds on a slope of 35°.
inline constexpr double settlingFriction = 0.84;

class PropBody {
public:
    PropBody(const Prop& prop, const glm::dmat4& fromWorld);

    btRigidBody& body() const { return *m_body; }
    Bounds bounds() const;
    /// The longest and the shortest side of its own box.
    double size() const { return m_size; }
    double thickness() const { return m_thickness; }
    /// From where it began.
    btTransform motion() const { return m_body->getWorldTransform() * m_start.inverse(); }
    /// About as far as any point of it has come from that pose.
    double distanceFrom(const btTransform& pose) const;
    double distanceFromStart() const { return distanceFrom(m_start); }

private:
    btCollisionShape* addShape(const HullPoints& hull, bool isAlone, double metre);
    void resistRolling(const std::vector<HullPoints>& hulls);

    std::vector<std::unique_ptr<btCollisionShape>> m_shapes;
    std::unique_ptr<btRigidBody> m_body;
    btTransform m_start;
    double m_size = 0;
    double m_thickness = 0;
};

} // namespace diorama
