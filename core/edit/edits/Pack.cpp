#include "core/edit/edits/Pack.h"

#include "core/base/Text.h"
#include "core/edit/Checks.h"
#include "core/edit/json/JsonParts.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/prefabs/Parts.h"
#include "core/scene/Hierarchy.h"

namespace diorama {
namespace {

/// One instance being unpacked.
class Unpacker {
public:
    Unpacker(Transaction& transaction, Node instance, const Parts& plain)
        : m_transaction(transaction), m_scene(transaction.scene()), m_instance(std::move(instance)),
          m_parts(overridden(plain, overridesOf(m_instance))), m_keys(m_parts.size(), noKey),
          m_isInDefinition(prefabAround(m_scene, m_instance.key) != noKey) {}

    Verdict run() {
        const QList<Key> children = m_scene.children(m_instance.key);
        m_transaction.put(share(m_instance.as(Kind::Group)));
        for (qsizetype row = 0; row < std::ssize(m_parts); ++row) {
            if (Verdict refusal =
                    m_parts[row].holder < 0 && !m_parts[row].isRemoved ? make(row) : Verdict()) {
                return refusal;
            }
        }
        const auto rows = children.isEmpty() ? QHash<PartPath, qsizetype>() : rowsByPath(m_parts);
        for (Key key : children) {
            if (const Node child = *m_scene.find(key); child.has(Field::Anchor)) {
                handOver(child, rows.value(anchoredPath(child).value_or(PartPath()), -1));
            }
        }
        return verdictOf(m_transaction.checkHierarchy({m_instance.key}));
    }

private:
    Verdict make(qsizetype row) {
        const Part& part = m_parts[row];
        Node node = detached(part.nodeWithin(m_instance));
        node.key = m_keys[row] = freePartKey(m_instance.key, part.path, part.node.key,
                                             [&](Key key) { return m_scene.contains(key); });
        node.parent = m_copies.value(part.node.parent, m_instance.key);
        m_copies.insert(part.node.key, node.key);
        if (m_isInDefinition) {
            node.set(Field::PartPath, (prefixOf(m_instance) + part.path).toString());
        }
        if (m_isInDefinition && node.kind == Kind::Instance) {
            node.set(Field::PartPrefix, (prefixOf(m_instance) + prefixOf(part.node)).toString());
        }
        return putChecked(m_transaction, share(std::move(node)));
    }

    /// Hangs an anchor's children from what its part has become.
    void handOver(Node anchor, qsizetype row) {
        if (row < 0) {
            m_transaction.put(share(anchor.with(Field::Anchor, QString())));
            return;
        }
        qsizetype outermost = row;
        while (m_parts[outermost].holder >= 0) {
            outermost = m_parts[outermost].holder;
        }
        if (outermost != row) {
            anchor.parent = m_keys[outermost];
            anchor.set(Field::Anchor, m_parts[row].path.after(prefixOf(m_parts[outermost].node)).toString());
            m_transaction.put(share(std::move(anchor)));
            return;
        }
        for (Key child : m_scene.children(anchor.key)) {
            m_transaction.put(share(m_scene.find(child)->with(Field::Parent, m_keys[row])));
        }
        m_transaction.remove(anchor.key);
    }

    Transaction& m_transaction;
    const Scene& m_scene;
    const Node m_instance;
    const Parts m_parts;
    /// Of the nodes that have been made: by row, and by their keys in the definition.
    std::vector<Key> m_keys;
    QHash<Key, Key> m_copies;
    const bool m_isInDefinition;
};

} // namespace

Pack Pack::framedIn(const Scene& stored) const {
    Node framed = *prefab;
    framed.transform = decompose(worldMatrix(stored, group)).transform;
    return {group, share(std::move(framed))};
}

Pack Pack::read(const Json& object) {
    return {readKey(object["group"]), readSharedNode(object["prefab"])};
}

void Pack::write(JsonWriter& out) const {
    writeKey(out.name("group"), group);
    writeNode(out.name("prefab"), *prefab, Defaults::Omit);
}

Verdict Pack::apply(Transaction& transaction, const History& /*history*/) const {
    const Scene& scene = transaction.scene();
    const NodeRef found = scene.shared(group);
    if (!found) {
        return Refusal{Text::tr("what it names is not in the scene; it may have been deleted")};
    }
    Node instance = found->as(Kind::Instance);
    if (found->kind != Kind::Group || instance.others != found->others || prefab->kind != Kind::Prefab) {
        return Refusal{Text::tr("%1 is no longer a plain group").arg(displayName(*found))};
    }
    if (scene.contains(prefab->key)) {
        return Refusal{Text::tr("key %1 is already in use").arg(quint64(prefab->key))};
    }
    instance.set(Field::Prefab, prefab->key);
    if (prefabAround(scene, group) != noKey) {
        instance.set(Field::PartPrefix, PartPath().toString());
    }
    transaction.put(share(std::move(instance)));
    if (Verdict refusal = putChecked(transaction, prefab)) {
        return refusal;
    }
    for (Key key : scene.children(group)) {
        if (const Node& child = *scene.find(key); child.kind != Kind::Note) {
            transaction.put(share(child.with(Field::Parent, prefab->key)));
        }
    }
    return {};
}

Label Pack::label(const Patch& /*patch*/) const {
    return {Verb::MakePrefab};
}

qsizetype Pack::cost(const Model& /*model*/) const {
    return manyNodes;
}

Targets Pack::targets() const {
    return {};
}

Unpack Unpack::read(const Json& object) {
    return {readKeys(object)};
}

void Unpack::write(JsonWriter& out) const {
    writeKeys(out, instances);
}

Verdict Unpack::apply(Transaction& transaction, const History& /*history*/) const {
    const Scene& scene = transaction.scene();
    Nesting nesting;
    std::map<Key, Parts> known;
    bool areDefinitionsKnown = false;
    qsizetype found = 0;
    for (Key key : instances) {
        found += scene.contains(key) ? 1 : 0;
        const Node* instance = scene.find(key, Kind::Instance);
        if (!instance) {
            continue;
        }
        if (!std::exchange(areDefinitionsKnown, prefabAround(scene, key) == noKey)) {
            nesting.follow(scene);
            known.clear();
        }
        if (!nesting.hasPartsWhenNested(*instance)) {
            return Refusal{Text::tr("%1 has no parts to unpack").arg(displayName(*instance))};
        }
        const auto prefab = instance->get<Key>(Field::Prefab);
        if (!known.contains(prefab)) {
            known.emplace(prefab, partsOf(scene, nesting, prefab));
        }
        if (Verdict refusal = Unpacker(transaction, *instance, known.at(prefab)).run()) {
            return refusal;
        }
    }
    return unlessAllGone(instances.size(), found);
}

Label Unpack::label(const Patch& /*patch*/) const {
    return {Verb::Unpack};
}

qsizetype Unpack::cost(const Model& /*model*/) const {
    return manyNodes;
}

Targets Unpack::targets() const {
    return {};
}

} // namespace diorama
