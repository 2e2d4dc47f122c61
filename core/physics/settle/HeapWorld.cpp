#include "core/physics/settle/HeapWorld.h"

#include "core/geometry/RayCast.h"
#include "core/physics/BulletMath.h"
#include "core/physics/settle/PropBody.h"
#include "core/physics/settle/TriangleContacts.h"

#include <glm/matrix.hpp>

namespace diorama {

class HeapWorld::Triangles : public btConcaveShape {
public:
    Triangles(PlacedMesh placed, int& trianglesLeft) : m_placed(std::move(placed)), m_left(trianglesLeft) {
        m_shapeType = staticTrianglesType;
        object.setCollisionShape(this);
        object.setFriction(settlingFriction);
    }

    /// Each is anticlockwise from outside. It stops when `visit` returns false.
    void search(const Bounds& box, const std::function<bool(btVector3*, int)>& visit) const {
        const Mesh& mesh = *m_placed.mesh;
        const bool isMirrored = glm::determinant(m_placed.matrix) < 0;
        bool goesOn = true;
        const auto offer = [&](size_t first) {
            std::array<btVector3, 3> corners;
            Bounds around;
            for (size_t corner = 0; corner < 3; ++corner) {
                const glm::dvec3 point =
                    m_placed.matrix * glm::dvec4(mesh.vertices[mesh.indices[first + corner]].position, 1);
                corners[isMirrored ? 2 - corner : corner] = toBullet(point);
                around.include(point);
            }
            if (goesOn && boxesMeet(around, box) &&
                std::isnormal((corners[1] - corners[0]).cross(corners[2] - corners[0]).length2())) {
                goesOn = visit(corners.data(), int(first / 3));
            }
        };
        mesh.tree.search(
            [&](const Bounds& inner) { return goesOn && boxesMeet(inner.transformed(m_placed.matrix), box); },
            offer);
    }

    void processAllTriangles(btTriangleCallback* callback, const btVector3& low,
                             const btVector3& high) const override {
        search({fromBullet(low), fromBullet(high)}, [&](btVector3* corners, int index) {
            callback->processTriangle(corners, 0, index);
            return --m_left >= 0;
        });
    }

    void getAabb(const btTransform& /*identity*/, btVector3& low, btVector3& high) const override {
        const Bounds bounds = m_placed.mesh->bounds.transformed(m_placed.matrix);
        // Bullet switches off an object whose box is vast.
        constexpr double farthest = 1e12;
        low = toBullet(glm::clamp(bounds.min, -farthest, farthest));
        high = toBullet(glm::clamp(bounds.max, -farthest, farthest));
    }

    void setLocalScaling(const btVector3& /*scaling*/) override {}
    const btVector3& getLocalScaling() const override { return m_scaling; }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "Triangles"; }

    btCollisionObject object;

private:
    PlacedMesh m_placed;
    int& m_left;
    btVector3 m_scaling{1, 1, 1};
};

HeapWorld::HeapWorld(const glm::dmat4& fromWorld)
    : btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration), m_fromWorld(fromWorld),
      m_toWorld(glm::inverse(fromWorld)) {
    keepContactsByTriangle(dispatcher);
    m_gravity = {0, -9.81, 0};
    m_forceUpdateAllAabbs = false;
    m_solverInfo.m_numIterations = 20;
    m_solverInfo.m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
    // Every overlap is undone by moving the bodies, and never by giving them speed.
    m_solverInfo.m_splitImpulsePenetrationThreshold = 0;
    m_ground.setCollisionShape(&m_plane);
    m_ground.setFriction(settlingFriction);
    btDiscreteDynamicsWorld::addCollisionObject(&m_ground);
}

HeapWorld::~HeapWorld() {
    setSurfaces({});
    btDiscreteDynamicsWorld::removeCollisionObject(&m_ground);
}

void HeapWorld::setSurfaces(SurfaceFinder finder) {
    for (const auto& [key, surface] : m_surfaces) {
        btDiscreteDynamicsWorld::removeCollisionObject(&surface->object);
    }
    m_surfaces.clear();
    m_finder = std::move(finder);
}

void HeapWorld::gather(const Bounds& box) {
    for (const StaticSurface& found : m_finder(box.transformed(m_toWorld))) {
        if (auto& surface = m_surfaces[found.key]; !surface) {
            surface = std::make_unique<Triangles>(
                PlacedMesh{found.placed.mesh, m_fromWorld * found.placed.matrix}, m_trianglesLeft);
            addCollisionObject(&surface->object);
        }
    }
}

bool HeapWorld::reachesInto(const btCollisionObject& object, const Bounds& box) const {
    if (isGroundPlane(&object)) {
        return box.min.y <= 0 && box.max.y >= 0;
    }
    bool isFound = false;
    static_cast<const Triangles*>(object.getCollisionShape())->search(box, [&](btVector3*, int) {
        isFound = true;
        return false;
    });
    return isFound;
}

bool HeapWorld::hasGroundPlaneAt(const btVector3& point) const {
    return !distanceAlongY({point.x(), -1e-3, point.z()}, -1, false);
}

double HeapWorld::depthUnderTerrain(const btVector3& point) const {
    return distanceAlongY(point, -1, false) ? 0
                                            : distanceAlongY(point, 1, true).value_or(0) * m_fromWorld[1][1];
}

std::optional<double> HeapWorld::distanceAlongY(const btVector3& point, double sign,
                                                bool isTerrainOnly) const {
    const Ray ray{m_toWorld * glm::dvec4(fromBullet(point), 1), {0, sign, 0}};
    Bounds column{ray.origin, ray.origin};
    column.include(ray.origin + 1e9 * ray.direction);
    std::optional<double> nearest;
    for (const StaticSurface& found : m_finder(column)) {
        if (const auto hit = castRay(ray, *found.placed.mesh, found.placed.matrix);
            hit && (found.isTerrain || !isTerrainOnly)) {
            nearest = std::min(hit->distance, nearest.value_or(hit->distance));
        }
    }
    return nearest;
}

void HeapWorld::performDiscreteCollisionDetection() {
    btDiscreteDynamicsWorld::performDiscreteCollisionDetection();
    for (int index = 0; index < dispatcher.getNumManifolds(); ++index) {
        btPersistentManifold& contacts = *dispatcher.getManifoldByIndexInternal(index);
        if (isGroundPlane(contacts.getBody0()) || isGroundPlane(contacts.getBody1())) {
            for (int point = contacts.getNumContacts() - 1; point >= 0; --point) {
                if (!hasGroundPlaneAt(contacts.getContactPoint(point).getPositionWorldOnB())) {
                    contacts.removeContactPoint(point);
                }
            }
        }
    }
}

} // namespace diorama
