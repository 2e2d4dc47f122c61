#include "core/authoring/Clone.h"

#include "core/authoring/Authored.h"
#include "core/authoring/Moving.h"
#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/blockout/Openings.h"
#include "core/evaluate/prefabs/Parts.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/types/NodeReference.h"

namespace diorama {
namespace {

/// A node that the walk has come to.
struct Visit {
    const Node* node;
    /// The nearest node above it that is copied, and that copy's key.
    const Node* copiedAbove = nullptr;
    Key copyAbove = noKey;
    /// The lowest level on the way down to it. A part of a higher one comes from an instance that is copied.
    int level = std::numeric_limits<int>::max();
};

/// `originals` has the key that each of the copies was made from.
void pointAtCopies(const Scene& scene, QList<NodeRef>& copies, const QList<Key>& originals) {
    QHash<Key, NodeRef> copyOf;
    const auto toCopy = [&](const NodeReference& reference) {
        for (qsizetype row = copyOf.isEmpty() ? 0 : originals.size(); row < originals.size(); ++row) {
            copyOf.insert(originals[row], copies.at(row));
        }
        for (const NodeReference& each : reference.spellings()) {
            const NodeRef copy = copyOf.value(each.node);
            if (copy && (each.part.keys.isEmpty() || copy->kind == Kind::Instance)) {
                return NodeReference{copy->key, each.part};
            }
        }
        return reference;
    };
    for (NodeRef& copy : copies) {
        if (mayHoldNodeReferences(*copy)) {
            copy = share(withNodeReferencesMapped(scene, *copy, toCopy));
        }
    }
}

} // namespace

Node anchorFor(const Scene& shown, const Node& part, const Node& instance, Key key) {
    glm::dmat4 place(1);
    for (const Node* node = &part; node != &instance; node = shown.find(node->parent)) {
        place = node->transform.matrix() * place;
    }
    const PartPath path = pathOf(part).after(isPart(instance) ? prefixOf(instance) : PartPath());
    return Node{key, Kind::Group, part.name, instance.key, part.order, decompose(place).transform}.with(
        Field::Anchor, path.toString());
}

QList<NodeRef> cloneNodes(const Scene& scene, const QList<Key>& keys, KeySource* freshKeys,
                          const PlaceCopy& place) {
    QList<Visit> visits;
    for (Key key : objectsAmong(scene, keys)) {
        visits.append({scene.find(key)});
    }
    QList<NodeRef> copies;
    QList<Key> originals;
    for (qsizetype index = 0; index < visits.size(); ++index) {
        Visit visit = visits[index];
        const Node& original = *visit.node;
        if (const int level = original.get<int>(Field::PartLevel); level <= visit.level) {
            Node copy = detached(original);
            copy.key = freshKeys ? freshKeys->next() : original.key;
            if (!visit.copiedAbove) {
                place(copy, original);
            } else if (original.parent == visit.copiedAbove->key) {
                copy.parent = visit.copyAbove;
            } else {
                copy.parent = freshKeys ? freshKeys->next() : partKey(copy.key, {{copy.key}});
                const Node anchor =
                    anchorFor(scene, *scene.find(original.parent), *visit.copiedAbove, copy.parent);
                copies.append(share(anchor.with(Field::Parent, visit.copyAbove)));
                originals.append(noKey);
            }
            visit = {nullptr, &original, copy.key, level};
            copies.append(share(std::move(copy)));
            originals.append(original.key);
        }
        for (Key child : scene.children(original.key)) {
            visits.emplace_back(visit).node = scene.find(child);
        }
    }
    if (freshKeys) {
        pointAtCopies(scene, copies, originals);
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

Edit pasting(const Scene& scene, const Adoption& pasted, glm::dvec3 offset, KeySource& freshKeys) {
    const Scene& source = pasted.source;
    const Duplicate copies{cloneNodes(source, source.children(noKey), &freshKeys, placingLast(scene))};
    return pasted.with(
        Batch{{Duplicate{withCutsInShapes(scene, placing(scene, copies, {.offset = offset}).copies)}},
              Verb::Paste});
}

} // namespace diorama
