#include "core/authoring/Clone.h"

#include "core/authoring/Authored.h"
#include "core/authoring/Moving.h"
#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/scene/Hierarchy.h"

namespace diorama {

QList<NodeRef> cloneNodes(const Scene& scene, const QList<Key>& keys, KeySource* freshKeys,
                          const PlaceCopy& place) {
    const QList<Key> originals = withDescendants(scene, objectsAmong(scene, keys));
    QHash<Key, Key> copyOf;
    copyOf.reserve(originals.size());
    for (Key key : originals) {
        copyOf.insert(key, freshKeys ? freshKeys->next() : key);
    }
    QList<NodeRef> copies;
    copies.reserve(originals.size());
    for (Key key : originals) {
        const Node& original = *scene.find(key);
        Node copy = original;
        copy.key = copyOf.value(key);
        if (const auto parent = copyOf.constFind(original.parent); parent != copyOf.cend()) {
            copy.parent = *parent;
        } else {
            place(copy, original);
        }
        copies.append(share(std::move(copy)));
    }
    return copies;
}

PlaceCopy placingLast(const Scene& scene) {
    return [&scene, names = Names(scene),
            placed = QHash<Key, qsizetype>()](Node& copy, const Node& /*original*/) mutable {
        copy.name = names.claim(copy.name);
        copy.order = orderAtEnd(scene, copy.parent) + double(placed[copy.parent]++);
    };
}

Duplicate duplicating(const Scene& scene, const QList<Key>& keys, KeySource& freshKeys) {
    Names names(scene);
    return {cloneNodes(scene, keys, &freshKeys, [&](Node& copy, const Node& original) {
        copy.name = names.claim(original.name);
        copy.order = orderAfter(scene, original);
    })};
}

Edit pasting(const Scene& scene, const Scene& pasted, glm::dvec3 offset, KeySource& freshKeys) {
    const Duplicate copies{cloneNodes(pasted, pasted.children(noKey), &freshKeys, placingLast(scene))};
    return Batch{{placing(scene, copies, {.offset = offset})}, Verb::Paste};
}

} // namespace diorama
