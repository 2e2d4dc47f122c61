#include "core/authoring/Excerpt.h"

#include "core/authoring/Clone.h"
#include "core/edit/PlacementFields.h"
#include "core/evaluate/Credits.h"
#include "core/evaluate/WorldTransform.h"

namespace diorama {

FlatExcerpt flatExcerptOf(const Scene& scene, const QList<Key>& keys) {
    FlatExcerpt excerpt;
    const auto liftToTop = [&](Node& copy, const Node& original) {
        if (std::exchange(copy.parent, noKey) == noKey) {
            return;
        }
        if (const QString credit = inheritedCredit(scene, original); !credit.isEmpty()) {
            copy.set(Field::Credit, credit);
        }
        const auto [transform, isExact] = decompose(worldMatrix(scene, original.key), original.transform);
        copy.transform = transform;
        if (!isExact) {
            excerpt.distorted.append(original.key);
        }
    };
    for (const NodeRef& node : cloneNodes(scene, keys, nullptr, liftToTop)) {
        excerpt.scene.put(node);
    }
    return excerpt;
}

Scene excerptOf(const Scene& scene, const QList<Key>& keys) {
    auto [excerpt, skewed] = flatExcerptOf(scene, keys);
    for (Key key : std::as_const(skewed)) {
        const Node& original = *scene.find(key);
        excerpt.put(share(placedLike(*excerpt.find(key), original)));
        for (const Node* above = scene.find(original.parent); above; above = scene.find(above->parent)) {
            excerpt.put(
                share({above->key, Kind::Group, above->name, above->parent, above->order, above->transform}));
        }
    }
    return excerpt;
}

} // namespace diorama
