#include "core/physics/settle/Heap.h"

#include "core/physics/BulletMath.h"
#include "core/physics/settle/HeapWorld.h"
#include "core/physics/settle/PropBody.h"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace diorama {
namespace {

constexpr int heapStepsPerSecond = 240;
/// In units a second. A soft landing makes a heap, where a hard one would scatter the props.
constexpr double landingSpeed = 3;
constexpr double fastestSpin = 10;
/// Of a prop's thickness. The solver undoes a lesser overlap by the shortest way, which may be sideways.
constexpr double deepOverlap = 0.1;
constexpr int maxLifts = 1000;

/// How deep a body is in other props, in the ground, or in a surface that faces up.
struct OverlapDepth : btCollisionWorld::ContactResultCallback {
    explicit OverlapDepth(const HeapWorld& heapWorld) : world(heapWorld) {}

    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* one, int /*part*/,
                             int /*index*/, const btCollisionObjectWrapper* other, int /*part*/,
                             int /*index*/) override {
        if (-point.getDistance() > depth && counts(*one, point) && counts(*other, point)) {
            depth = -point.getDistance();
        }
        return 0;
    }

    bool counts(const btCollisionObjectWrapper& side, const btManifoldPoint& point) const {
        if (side.getCollisionShape()->getShapeType() == TRIANGLE_SHAPE_PROXYTYPE) {
            btVector3 normal;
            static_cast<const btTriangleShape*>(side.getCollisionShape())->calcNormal(normal);
            return normal.y() > 0.5;
        }
        return !world.isGroundPlane(side.getCollisionObject()) ||
               world.hasGroundPlaneAt(point.m_positionWorldOnB);
    }

    const HeapWorld& world;
    double depth = 0;
};

struct NearbyObjects : btBroadphaseAabbCallback {
    bool process(const btBroadphaseProxy* proxy) override {
        objects.push_back(static_cast<const btCollisionObject*>(proxy->m_clientObject));
        return true;
    }

    std::vector<const btCollisionObject*> objects;
};

} // namespace

struct Heap::Entry {
    /// Empty once it is removed.
    Prop prop;
    /// Null until it is put in.
    std::unique_ptr<PropBody> body;
    /// The surfaces in here are colliders.
    Bounds gathered;
    btTransform checkedPose = btTransform::getIdentity();
};

Heap::Heap(std::vector<Prop> props, SurfaceFinder surfaces) {
    std::vector<Bounds> boxes;
    Bounds whole;
    double smallest = std::numeric_limits<double>::max();
    double largest = 0;
    for (Prop& prop : props) {
        Bounds& box = boxes.emplace_back();
        for (const HullPoints& hull : prop.hulls) {
            std::ranges::for_each(hull, [&](glm::dvec3 point) { box.include(point); });
        }
        const double size = box.size()[longestAxis(box.size())];
        smallest = std::min(smallest, size);
        largest = std::max(largest, size);
        whole.include(box);
        m_order.push_back(m_entries.size());
        m_entries.emplace_back().prop = std::move(prop);
    }
    std::ranges::stable_sort(m_order, {}, [&](size_t index) { return boxes[index].min.y; });
    m_fromWorld = glm::translate(glm::scale(glm::dmat4(1), glm::dvec3(1 / std::sqrt(smallest * largest))),
                                 whole.center() * glm::dvec3(-1, 0, -1));
    m_world = std::make_unique<HeapWorld>(m_fromWorld);
    m_world->setSurfaces(std::move(surfaces));
}

Heap::~Heap() {
    for (Entry& entry : m_entries) {
        if (entry.body) {
            m_world->removeRigidBody(&entry.body->body());
        }
    }
}

void Heap::step() {
    m_world->resetTriangleCount();
    if (m_putIn < m_order.size()) {
        putIn(m_entries[m_order[m_putIn++]]);
        return;
    }
    for (size_t index : m_order) {
        if (Entry& entry = m_entries[index]; entry.body && entry.body->body().isActive()) {
            brake(entry);
        }
    }
    m_world->stepSimulation(1.0 / heapStepsPerSecond, 0);
    ++m_steps;
    if (++m_stepsSinceCheck == heapStepsPerSecond / 2) {
        checkRest();
    }
}

double Heap::seconds() const {
    return double(m_steps) / heapStepsPerSecond;
}

bool Heap::isOverwhelmed() const {
    return m_world->isOverwhelmed();
}

std::optional<glm::dmat4> Heap::motionOf(size_t prop) const {
    const PropBody* body = m_entries[prop].body.get();
    if (!body || !(body->distanceFromStart() > std::min(0.002 * body->size(), 0.002 * m_fromWorld[0][0]))) {
        return {};
    }
    return glm::inverse(m_fromWorld) * fromBullet(body->motion()) * m_fromWorld;
}

void Heap::remove(size_t prop) {
    if (m_entries[prop].body) {
        m_world->removeRigidBody(&m_entries[prop].body->body());
    }
    m_entries[prop] = {};
}

void Heap::setSurfaces(SurfaceFinder surfaces) {
    m_world->setSurfaces(std::move(surfaces));
    for (Entry& entry : m_entries) {
        entry.gathered = {};
        if (entry.body) {
            entry.body->body().activate();
        }
    }
    m_stepsSinceCheck = 0;
    m_isAtRest = false;
}

/// One that begins deep in the ground or in another is lifted clear. The shortest way out might be downwards.
void Heap::putIn(Entry& entry) {
    if (entry.prop.hulls.empty()) {
        return;
    }
    entry.body = std::make_unique<PropBody>(entry.prop, m_fromWorld);
    btRigidBody& body = entry.body->body();
    body.translate({0, m_world->depthUnderTerrain(body.getCenterOfMassPosition()), 0});
    for (int lift = 0; lift < maxLifts && !isOverwhelmed(); ++lift) {
        gatherAround(entry, entry.body->bounds());
        OverlapDepth overlap(*m_world);
        m_world->contactTest(&body, overlap);
        if (overlap.depth < deepOverlap * entry.body->thickness()) {
            break;
        }
        body.translate({0, overlap.depth, 0});
    }
    entry.checkedPose = body.getWorldTransform();
    m_world->addRigidBody(&body);
}

void Heap::gatherAround(Entry& entry, const Bounds& box) {
    if (glm::any(glm::lessThan(box.min, entry.gathered.min)) ||
        glm::any(glm::greaterThan(box.max, entry.gathered.max))) {
        entry.gathered = {box.min - entry.body->size() / 2, box.max + entry.body->size() / 2};
        m_world->gather(entry.gathered);
    }
}

/// It falls freely until it is about to meet something, and is then slow enough not to pass through that.
void Heap::brake(Entry& entry) {
    btRigidBody& body = entry.body->body();
    if (const double spin = body.getAngularVelocity().length(); spin > fastestSpin) {
        body.setAngularVelocity(body.getAngularVelocity() * fastestSpin / spin);
    }
    const btVector3 velocity = body.getLinearVelocity();
    const glm::dvec3 ahead = fromBullet(velocity) * 2.0 / double(heapStepsPerSecond);
    Bounds swept = entry.body->bounds();
    swept.include({swept.min + ahead, swept.max + ahead});
    gatherAround(entry, swept);

    const double limit = std::min(landingSpeed * std::sqrt(std::max(entry.body->size(), 1.0)),
                                  0.2 * entry.body->thickness() * heapStepsPerSecond);
    if (velocity.length() <= limit) {
        return;
    }
    NearbyObjects nearby;
    m_world->getBroadphase()->aabbTest(toBullet(swept.min), toBullet(swept.max), nearby);
    const auto isInTheWay = [&](const btCollisionObject* object) {
        const btRigidBody* other = btRigidBody::upcast(object);
        return other ? other->getLinearVelocity().distance(velocity) > limit / 2
                     : m_world->reachesInto(*object, swept);
    };
    if (std::ranges::any_of(nearby.objects, isInTheWay)) {
        body.setLinearVelocity(velocity.normalized() * limit);
    }
}

/// By how far each has come, as a prop that trembles in a heap has speed but gets nowhere. It grows more
/// lenient with time, so that one that creeps does not keep the others waiting.
void Heap::checkRest() {
    const double leeway = 0.001 * (1 + seconds() * seconds() / 4);
    m_stepsSinceCheck = 0;
    m_isAtRest = true;
    for (Entry& entry : m_entries) {
        if (entry.body) {
            const double distance = entry.body->distanceFrom(entry.checkedPose);
            m_isAtRest = m_isAtRest && distance < leeway * std::min(entry.body->size(), 2.0);
            entry.checkedPose = entry.body->body().getWorldTransform();
        }
    }
}

} // namespace diorama
