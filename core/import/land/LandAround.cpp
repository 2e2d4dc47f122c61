#include "core/import/land/LandAround.h"

#include "core/authoring/Adoption.h"
#include "core/authoring/Excerpt.h"
#include "core/base/Json.h"
#include "core/evaluate/Collision.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/prefabs/Parts.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/References.h"

namespace diorama {
namespace {

/// With no material and no copies, and so with nothing to bring along.
Node asBareLand(const Node& node) {
    return withReferencesMapped(detached(node), [](Key) { return noKey; });
}

/// The nodes that they inherit it from may not come along.
void keepCollision(Scene& excerpt, const Scene& shown, const QList<Key>& keys) {
    for (Key key : keys) {
        const Node* copy = excerpt.find(key);
        if (copy && !hasField(copy->kind, Field::Collision)) {
            keepCollision(excerpt, shown, excerpt.children(key));
        } else if (const Node* original = shown.find(key); copy && original) {
            if (const Collision collision = collisionOf(shown, *original); collision != Collision::None) {
                excerpt.put(share(copy->with(Field::Collision, toQString(nameOf(collision)))));
            }
        }
    }
}

} // namespace

Scene selectionToExport(const Scene& shown, const Scene& stored, const QList<Key>& keys) {
    Scene excerpt = withResources(excerptOf(shown, keys), stored);
    keepCollision(excerpt, shown, keys);
    if (!excerpt.hasLand()) {
        return excerpt;
    }
    excerpt.put(share(Node{landAroundKey, Kind::Group}.with(Field::Visible, false)));
    const QSet<Key> exported(keys.begin(), keys.end());
    walk(shown, noKey, [&](const Node& node, const glm::dmat4& world) {
        if (exported.contains(node.key) || isGenerated(node.key)) {
            return false;
        }
        if ((node.kind != Kind::Terrain && !node.has(Field::LevelsGround)) || excerpt.contains(node.key)) {
            return true;
        }
        Node copy = asBareLand(node).with(Field::Parent, landAroundKey);
        copy.transform = decompose(world, node.transform).transform;
        excerpt.put(share(copy));
        for (Key key : shown.children(node.key)) {
            const Node& child = *shown.find(key);
            if ((child.kind == Kind::Stroke || child.kind == Kind::Point) && !excerpt.contains(key)) {
                excerpt.put(share(asBareLand(child)));
            }
        }
        return true;
    });
    return excerpt;
}

} // namespace diorama
