#include "core/scene/Scene.h"

#include "core/scene/NodeBytes.h"
#include "core/scene/References.h"
#include "core/scene/types/NodeReference.h"

#include <limits>

namespace diorama {
namespace {

/// Resources are listed as the children of a key that no node can have.
constexpr Key parentOfResources{std::numeric_limits<quint64>::max()};
constexpr double orderOfGenerated = std::numeric_limits<double>::infinity();

QList<Key> keysPairedWith(const SharedMap<std::pair<Key, Key>, std::monostate>& pairs, Key first) {
    QList<Key> keys;
    const auto end = pairs.end();
    for (auto pair = pairs.at(pairs.rankOf({first, noKey})); pair != end && pair.key().first == first;
         ++pair) {
        keys.append(pair.key().second);
    }
    return keys;
}

} // namespace

const Node* Scene::find(Key key, Kind kind) const {
    const Node* node = find(key);
    return node && node->kind == kind ? node : nullptr;
}

qsizetype Scene::objectCount() const {
    return m_nodes.rankOf(environmentKey) - childCount(parentOfResources) - m_strokes;
}

QList<Key> Scene::resources() const {
    return children(parentOfResources);
}

QList<Key> Scene::resources(Kind kind) const {
    QList<Key> keys = resources();
    keys.removeIf([&](Key key) { return !find(key, kind); });
    return keys;
}

QList<Key> Scene::usersOf(Key resource) const {
    return keysPairedWith(m_uses, resource);
}

QList<Key> Scene::possibleReferrersOf(Key target) const {
    return keysPairedWith(m_referrers, target);
}

qsizetype Scene::userCount(Key resource) const {
    return m_uses.rankOf({resource, environmentKey}) - m_uses.rankOf({resource, noKey});
}

QList<Key> Scene::instancesOf(Key prefab) const {
    QList<Key> users = usersOf(prefab);
    users.removeIf([&](Key key) { return !find(key, Kind::Instance); });
    return users;
}

Key Scene::firstUserOf(Key resource) const {
    return m_uses.at(m_uses.rankOf({resource, noKey})).key().second;
}

QList<Key> Scene::usedKeys() const {
    QList<Key> keys;
    for (qsizetype rank = 0; rank < m_uses.size(); rank += userCount(keys.last())) {
        keys.append(m_uses.at(rank).key().first);
    }
    return keys;
}

const Node* Scene::find(Key key) const {
    const NodeRef* node = m_nodes.find(key);
    return node ? node->get() : nullptr;
}

NodeRef Scene::shared(Key key) const {
    const NodeRef* node = m_nodes.find(key);
    return node ? *node : nullptr;
}

const Node& Scene::environment() const {
    static const Node untouched{.key = environmentKey, .kind = Kind::Environment};
    const Node* node = find(environmentKey);
    return node ? *node : untouched;
}

qsizetype Scene::childCount(Key parent) const {
    return m_positions.rankOf({parent, orderOfGenerated, noKey}) - firstChildRank(parent);
}

Key Scene::childAt(Key parent, qsizetype row) const {
    return m_positions.at(firstChildRank(parent) + row).key().key;
}

qsizetype Scene::rowOf(const Node& node) const {
    return m_positions.rankOf(positionOf(node)) - firstChildRank(node.parent);
}

QList<Key> Scene::children(Key parent) const {
    return keysUpTo({parent, orderOfGenerated, noKey});
}

QList<Key> Scene::drawnChildren(Key parent) const {
    return keysUpTo({parent, orderOfGenerated, parentOfResources});
}

QList<Key> Scene::keysUpTo(const SiblingPosition& end) const {
    QList<Key> keys;
    const auto last = m_positions.end();
    for (auto position = m_positions.at(firstChildRank(end.parent)); position != last && position.key() < end;
         ++position) {
        keys.append(position.key().key);
    }
    return keys;
}

void Scene::put(NodeRef node) {
    const Key key = node->key;
    const Node* old = find(key);
    if (old) {
        count(*old, -1);
    }
    count(*node, 1);
    indexUses(old, node.get());
    indexReferrers(old, node.get());
    if (!isGenerated(key) && (!old || old->name != node->name)) {
        m_names.remove(old ? old->name : QString());
        m_names.add(node->name);
    }
    if (key != environmentKey && (!old || positionOf(*old) != positionOf(*node))) {
        if (old) {
            m_positions.remove(positionOf(*old));
        }
        m_positions.insert(positionOf(*node), {});
    }
    m_nodes.insert(key, std::move(node));
}

void Scene::remove(Key key) {
    if (const Node* old = find(key)) {
        count(*old, -1);
        indexUses(old, nullptr);
        indexReferrers(old, nullptr);
        m_names.remove(isGenerated(key) ? QString() : old->name);
        m_positions.remove(positionOf(*old));
        m_nodes.remove(key);
    }
}

void Scene::count(const Node& node, int sign) {
    const auto [digest, bytes] = summaryOf(node);
    m_digest += quint64(sign) * quint64(digest);
    m_bytes += sign * bytes;
    m_prefabNodes += node.kind == Kind::Prefab || node.kind == Kind::Instance ? sign : 0;
    m_landNodes += isLand(node.kind) ? sign : 0;
    m_strokes += node.kind == Kind::Stroke ? sign : 0;
}

void Scene::indexUses(const Node* before, const Node* after) {
    if (isGenerated((after ? after : before)->key) ||
        (before && after && haveSameReferences(*before, *after))) {
        return;
    }
    for (Key resource : before ? referencesOf(*before) : QList<Key>()) {
        m_uses.remove({resource, before->key});
    }
    for (Key resource : after ? referencesOf(*after) : QList<Key>()) {
        m_uses.insert({resource, after->key}, {});
    }
}

void Scene::indexReferrers(const Node* before, const Node* after) {
    const auto valuesOf = [](const Node* node) {
        return node && node->has(Field::Type) && !isGenerated(node->key)
                   ? node->get<Properties>(Field::Properties)
                   : Properties();
    };
    if (valuesOf(before) == valuesOf(after)) {
        return;
    }
    for (Key target : before ? possibleTargetsOf(*before) : QList<Key>()) {
        m_referrers.remove({target, before->key});
    }
    for (Key target : after ? possibleTargetsOf(*after) : QList<Key>()) {
        m_referrers.insert({target, after->key}, {});
    }
}

Scene::SiblingPosition Scene::positionOf(const Node& node) {
    return {isResource(node.kind) ? parentOfResources : node.parent,
            isGenerated(node.key) ? orderOfGenerated : node.order, node.key};
}

qsizetype Scene::firstChildRank(Key parent) const {
    return m_positions.rankOf({parent, -std::numeric_limits<double>::infinity(), noKey});
}

} // namespace diorama
