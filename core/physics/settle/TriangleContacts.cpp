#include "core/physics/settle/TriangleContacts.h"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>

#include <functional>
#include <map>
#include <memory>
#include <utility>

namespace diorama {
namespace {

struct TriangleVisitor : btTriangleCallback {
    void processTriangle(btVector3* corners, int /*part*/, int index) override { visit(corners, index); }

    std::function<void(const btVector3*, int)> visit;
};

class TriangleContacts : public btCollisionAlgorithm {
public:
    using btCollisionAlgorithm::btCollisionAlgorithm;
    ~TriangleContacts() override { release(m_contacts); }

    void processCollision(const btCollisionObjectWrapper* convex, const btCollisionObjectWrapper* mesh,
                          const btDispatcherInfo& info, btManifoldResult* /*result*/) override {
        if (convex->getCollisionShape()->isConcave()) {
            std::swap(convex, mesh);
        }
        Contacts old = std::exchange(m_contacts, {});
        TriangleVisitor visitor;
        visitor.visit = [&](const btVector3* corners, int index) {
            const auto known = old.extract(index);
            btPersistentManifold* contacts =
                known
                    ? known.mapped()
                    : m_dispatcher->getNewManifold(convex->getCollisionObject(), mesh->getCollisionObject());
            const btTriangleShape shape = sharpTriangle(corners);
            collide(*convex, {mesh, &shape, mesh->getCollisionObject(), mesh->getWorldTransform(), 0, index},
                    *contacts, info);
            if (contacts->getNumContacts() > 0) {
                m_contacts.emplace(index, contacts);
            } else {
                m_dispatcher->releaseManifold(contacts);
            }
        };
        btVector3 low;
        btVector3 high;
        convex->getCollisionShape()->getAabb(convex->getWorldTransform(), low, high);
        const btVector3 reach = btVector3(1, 1, 1) * 0.005 * low.distance(high);
        static_cast<const btConcaveShape*>(mesh->getCollisionShape())
            ->processAllTriangles(&visitor, low - reach, high + reach);
        release(old);
    }

    btScalar calculateTimeOfImpact(btCollisionObject* /*one*/, btCollisionObject* /*other*/,
                                   const btDispatcherInfo& /*info*/, btManifoldResult* /*result*/) override {
        return 1;
    }

    void getAllContactManifolds(btManifoldArray& all) override {
        for (const auto& [index, contacts] : m_contacts) {
            all.push_back(contacts);
        }
    }

private:
    using Contacts = std::map<int, btPersistentManifold*>;

    static btTriangleShape sharpTriangle(const btVector3* corners) {
        btTriangleShape shape(corners[0], corners[1], corners[2]);
        shape.setMargin(0);
        return shape;
    }

    void collide(const btCollisionObjectWrapper& convex, const btCollisionObjectWrapper& triangle,
                 btPersistentManifold& contacts, const btDispatcherInfo& info) {
        btManifoldResult result(&convex, &triangle);
        result.setPersistentManifold(&contacts);
        btCollisionAlgorithm* pair =
            m_dispatcher->findAlgorithm(&convex, &triangle, &contacts, BT_CONTACT_POINT_ALGORITHMS);
        pair->processCollision(&convex, &triangle, info, &result);
        std::destroy_at(pair);
        m_dispatcher->freeCollisionAlgorithm(pair);
        result.refreshContactPoints();
    }

    void release(const Contacts& unused) {
        for (const auto& [index, contacts] : unused) {
            m_dispatcher->releaseManifold(contacts);
        }
    }

    Contacts m_contacts;
};

struct TriangleContactsMaker : btCollisionAlgorithmCreateFunc {
    btCollisionAlgorithm* CreateCollisionAlgorithm(btCollisionAlgorithmConstructionInfo& info,
                                                   const btCollisionObjectWrapper* /*one*/,
                                                   const btCollisionObjectWrapper* /*other*/) override {
        return new (info.m_dispatcher1->allocateCollisionAlgorithm(sizeof(TriangleContacts)))
            TriangleContacts(info);
    }
};

} // namespace

void keepContactsByTriangle(btCollisionDispatcher& dispatcher) {
    static TriangleContactsMaker maker;
    for (int convex : {BOX_SHAPE_PROXYTYPE, CONVEX_HULL_SHAPE_PROXYTYPE}) {
        dispatcher.registerCollisionCreateFunc(convex, staticTrianglesType, &maker);
        dispatcher.registerCollisionCreateFunc(staticTrianglesType, convex, &maker);
    }
}

} // namespace diorama
