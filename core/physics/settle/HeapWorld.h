// Bullet's world with all that stands still in it: the surfaces that props have come near, and the ground
// plane. No triangle is copied, as each question goes through the mesh's own tree. Lengths are in the Heap's
// units.
#pragma once

#include "core/physics/settle/Heap.h"

#include <btBulletDynamicsCommon.h>

namespace diorama {

/// What Bullet's world needs to outlive it.
struct HeapWorldParts {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
};

class HeapWorld : private HeapWorldParts, public btDiscreteDynamicsWorld {
public:
    /// `fromWorld` keeps the plane y = 0 where it is.
    explicit HeapWorld(const glm::dmat4& fromWorld);
    ~HeapWorld() override;

    void setSurfaces(SurfaceFinder finder);
    /// Makes colliders of the surfaces that reach into the box.
    void gather(const Bounds& box);

    /// Whether the object, which is no prop, may have a surface in the box.
    bool reachesInto(const btCollisionObject& object, const Bounds& box) const;
    bool isGroundPlane(const btCollisionObject* object) const { return object == &m_ground; }
    /// The plane holds only where no surface lies under it, so that a prop can fall into a valley or a
    /// cellar.
    bool hasGroundPlaneAt(const btVector3& point) const;
    /// How far a point is under a terrain, if it has no surface below it. Otherwise 0.
    double depthUnderTerrain(const btVector3& point) const;

    /// Whether a step has met more than `maxTrianglesNear`, and left the others out.
    bool isOverwhelmed() const { return m_trianglesLeft < 0; }
    void resetTriangleCount() { m_trianglesLeft = maxTrianglesNear; }

    void performDiscreteCollisionDetection() override;

private:
    class Triangles;

    /// To the nearest surface straight up or down, in the world's units.
    std::optional<double> distanceAlongY(const btVector3& point, double sign, bool isTerrainOnly) const;

    glm::dmat4 m_fromWorld;
    glm::dmat4 m_toWorld;
    SurfaceFinder m_finder;
    btStaticPlaneShape m_plane{{0, 1, 0}, 0};
    btCollisionObject m_ground;
    std::map<Key, std::unique_ptr<Triangles>> m_surfaces;
    int m_trianglesLeft = maxTrianglesNear;
};

} // namespace diorama
