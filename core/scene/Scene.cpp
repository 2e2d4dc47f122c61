#include "core/scene/Scene.h"

#include "core/scene/NodeBytes.h"

#include <limits>

namespace diorama {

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
    return firstChildRank(Key{quint64(parent) + 1}) - firstChildRank(parent);
}

Key Scene::childAt(Key parent, qsizetype row) const {
    return m_positions.at(firstChildRank(parent) + row).key().key;
}

qsizetype Scene::rowOf(const Node& node) const {
    return m_positions.rankOf(positionOf(node)) - firstChildRank(node.parent);
}

QList<Key> Scene::children(Key parent) const {
    QList<Key> keys;
    const auto end = m_positions.end();
    for (auto position = m_positions.at(firstChildRank(parent));
         position != end && position.key().parent == parent; ++position) {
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
    if (!old || old->name != node->name) {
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
        m_names.remove(old->name);
        m_positions.remove(positionOf(*old));
        m_nodes.remove(key);
    }
}

void Scene::count(const Node& node, int sign) {
    const auto [digest, bytes] = summaryOf(node);
    m_digest += quint64(sign) * quint64(digest);
    m_bytes += sign * bytes;
}

Scene::SiblingPosition Scene::positionOf(const Node& node) {
    return {node.parent, node.order, node.key};
}

qsizetype Scene::firstChildRank(Key parent) const {
    return m_positions.rankOf({parent, -std::numeric_limits<double>::infinity(), noKey});
}

} // namespace diorama
