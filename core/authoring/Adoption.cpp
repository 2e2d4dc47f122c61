#include "core/authoring/Adoption.h"

#include "core/authoring/Names.h"
#include "core/base/Text.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/References.h"
#include "core/scene/types/NodeReference.h"

#include <QSet>

namespace diorama {
namespace {

/// A window's keys start at random among 2^53, so one below this was typed.
constexpr Key lowestRandomKey{quint64{1} << 32};

Key keyAfter(Key key, const QString& name) {
    return partKey(key, {{Key{quint64(digestOf(name.toUtf8())) >> 12}}});
}

/// What tells two versions of a resource apart, where their keys and sources may differ.
Node contentOf(Node node) {
    node.key = noKey;
    node.others.removeIf(
        [](const FieldValue& other) { return infoOf(other.field).group == FieldGroup::Source; });
    return node;
}

Key keyFor(const Node& resource, const Scene& stored, const QList<Key>& materials) {
    // What made it take the next key may have been deleted since.
    const Key next = keyAfter(resource.key, resource.name);
    Key key = stored.find(next, resource.kind) ? next : resource.key;
    for (; stored.contains(key); key = keyAfter(key, resource.name)) {
        const Node* known = stored.find(key, resource.kind);
        if (known && (key >= lowestRandomKey || known->name == resource.name)) {
            return key;
        }
    }
    // Two people may each have made it, from the same pictures.
    const auto twin = std::ranges::find_if(materials, [&](Key material) {
        const Node& known = *stored.find(material);
        return known.name == resource.name && contentOf(known) == contentOf(resource);
    });
    return twin == materials.end() ? key : *twin;
}

/// The resource and the nodes under it, parents first, with keys that `stored` does not use for anything
/// else. A node of a definition that it has gets the key of the node with the same path there.
QList<NodeRef> rekeyed(const Scene& source, Key top, const Scene& stored, const QHash<Key, Key>& resources) {
    const Key newTop = resources.value(top);
    QHash<PartPath, Key> known;
    for (Key key : withDescendants(stored, stored.children(newTop))) {
        known.insert(pathOf(*stored.find(key)), key);
    }
    QHash<Key, Key> keys{{noKey, noKey}};
    QList<NodeRef> nodes;
    for (Key key : withDescendants(source, {top})) {
        const Node& original = *source.find(key);
        Node node = withReferencesMapped(original, [&](Key named) { return resources.value(named, named); });
        node.parent = keys.value(original.parent);
        node.key = key == top ? newTop : known.take(pathOf(original));
        if (node.key == noKey) {
            for (node.key = key; stored.contains(node.key);) {
                node.key = partKey(newTop, {{node.key}});
            }
        }
        if (key != top && pathOf(node) != pathOf(original)) {
            node.set(Field::PartPath, pathOf(original).toString());
        }
        keys.insert(key, node.key);
        nodes.append(share(std::move(node)));
    }
    for (NodeRef& node : nodes) {
        if (mayHoldNodeReferences(*node)) {
            node = share(withNodeReferencesMapped(*node, [&](const NodeReference& reference) {
                return NodeReference{keys.value(reference.node, reference.node), reference.part};
            }));
        }
    }
    return nodes;
}

/// Changes the references that lead out of the scene by a small key.
Scene withOutwardReferences(const Scene& scene, const NodeReferenceMap& map) {
    Scene changed = scene;
    const auto ifOutward = [&](const NodeReference& reference) {
        const bool isInside = std::ranges::any_of(
            reference.spellings(), [&](const NodeReference& each) { return scene.contains(each.node); });
        return isInside || reference.node >= lowestRandomKey ? reference : map(reference);
    };
    for (const NodeRef& node : scene.nodes()) {
        if (mayHoldNodeReferences(*node)) {
            changed.put(share(withNodeReferencesMapped(scene, *node, ifOutward)));
        }
    }
    return changed;
}

bool areAllIn(const Scene& stored, const QList<NodeRef>& nodes) {
    return withDescendants(stored, {nodes.first()->key}).size() == nodes.size() &&
           std::ranges::all_of(nodes, [&](const NodeRef& node) {
               const Node* own = stored.find(node->key);
               return own && contentOf(*own) == contentOf(*node);
           });
}

} // namespace

QList<Key> resourcesUsedBy(const Scene& stored, const QList<NodeRef>& nodes) {
    QList<Key> used;
    QSet<Key> seen;
    const auto note = [&](const Node& user) {
        for (Key key : referencesOf(user)) {
            const Node* resource = stored.find(key);
            if (resource && isResource(resource->kind) && !seen.contains(key)) {
                seen.insert(key);
                used.append(key);
            }
        }
    };
    for (const NodeRef& node : nodes) {
        note(*node);
    }
    // The list grows as it is gone through.
    for (qsizetype next = 0; next < used.size();) {
        for (Key key : withDescendants(stored, {used[next++]})) {
            note(*stored.find(key));
        }
    }
    return used;
}

Scene withResources(Scene excerpt, const Scene& stored) {
    QList<NodeRef> nodes;
    for (const NodeRef& node : excerpt.nodes()) {
        nodes.append(node);
    }
    for (Key resource : resourcesUsedBy(stored, nodes)) {
        const QList<Key> keys = withDescendants(stored, {resource});
        // Only a prefab that holds itself can have nodes among those that were copied.
        if (std::ranges::none_of(keys, [&](Key key) { return excerpt.contains(key); })) {
            for (Key key : keys) {
                excerpt.put(stored.shared(key));
            }
        }
    }
    return withOutwardReferences(excerpt, [&](NodeReference reference) {
        reference.name =
            stored.contains(reference.node) ? displayName(*stored.find(reference.node)) : QString();
        return reference;
    });
}

Edit Adoption::with(Batch batch) const {
    if (!added.nodes.isEmpty()) {
        batch.edits.append(added);
    }
    return batch;
}

QString ownVersionsNotice(const Scene& stored, const QList<Key>& differing) {
    constexpr qsizetype mostNamed = 5;
    QStringList names;
    for (Key key : differing.mid(0, mostNamed)) {
        names.append(displayName(*stored.find(key)).left(40));
    }
    const QString listed = names.join(", ") + (differing.size() > mostNamed ? ", …" : "");
    return names.isEmpty()
               ? QString()
               : Text::tr("This scene has another version of %1, and keeps using that.").arg(listed);
}

Adoption adopting(const Scene& stored, const Scene& other) {
    const Scene source = withOutwardReferences(other, [&](const NodeReference& reference) {
        const Node* here = stored.find(reference.node);
        const bool isSame = here && displayName(*here) == reference.name;
        return NodeReference{isSame ? reference.node : keyAfter(reference.node, reference.name),
                             reference.part};
    });
    Adoption adoption{source};
    const QList<Key> resources = source.resources();
    const QList<Key> materials = stored.resources(Kind::Material);
    for (Key key : resources) {
        adoption.keys.insert(key, keyFor(*source.find(key), stored, materials));
    }
    for (Key key : withDescendants(source, resources)) {
        adoption.source.remove(key);
    }
    // A reference that dangles there must not come to name something here.
    QHash<Key, Key> named = adoption.keys;
    for (Key key : source.usedKeys()) {
        if (!named.contains(key) && key < lowestRandomKey) {
            named.insert(key, keyAfter(key, {}));
        }
        for (Key user : named.value(key, key) == key ? QList<Key>() : adoption.source.usersOf(key)) {
            adoption.source.put(share(
                withReferencesMapped(*source.find(user), [&](Key each) { return named.value(each, each); })));
        }
    }
    for (Key key : resources) {
        const QList<NodeRef> nodes = rekeyed(source, key, stored, named);
        if (!stored.contains(nodes.first()->key)) {
            adoption.added.nodes += nodes;
        } else if (!areAllIn(stored, nodes)) {
            adoption.differing.append(nodes.first()->key);
        }
        for (const NodeRef& node : nodes) {
            adoption.source.put(node);
        }
    }
    return adoption;
}

QString freeResourceName(const Scene& scene, Kind kind, const QString& wanted) {
    Scene namesakes;
    bool isTaken = false;
    for (Key key : scene.resources(kind)) {
        namesakes.put(scene.shared(key));
        isTaken = isTaken || scene.find(key)->name == wanted;
    }
    return isTaken ? Names(namesakes).claim(wanted) : wanted;
}

} // namespace diorama
