#include "core/scene/Hierarchy.h"

#include "core/base/Text.h"
#include "core/scene/Overrides.h"

#include <QSet>

namespace diorama {

bool isShown(const Scene& scene, Key key) {
    for (const Node* node = scene.find(key); node; node = scene.find(node->parent)) {
        if (!node->get<bool>(Field::Visible)) {
            return false;
        }
    }
    return true;
}

bool isLocked(const Scene& scene, Key key) {
    const Node* node = scene.find(key);
    while (node && !node->get<bool>(Field::Locked)) {
        node = scene.find(node->parent);
    }
    return node != nullptr;
}

bool isWithin(const Scene& scene, Key key, Key ancestor) {
    // Counted, so that it also ends in a scene that is being checked for cycles.
    const Node* node = scene.find(key);
    for (int depth = 0; node && depth <= maxDepth; ++depth, node = scene.find(node->parent)) {
        if (node->key == ancestor) {
            return true;
        }
    }
    return false;
}

Key ownerOf(const Scene& scene, Key key) {
    while (isGenerated(key) && scene.contains(key)) {
        key = scene.find(key)->parent;
    }
    return key;
}

Key prefabAround(const Scene& scene, Key key) {
    const Node* node = scene.find(key);
    while (node && node->parent != noKey) {
        node = scene.find(node->parent);
    }
    return node && node->kind == Kind::Prefab ? node->key : noKey;
}

bool canBeParent(const Scene& scene, Key key) {
    const Node* node = scene.find(key);
    return node && (node->kind == Kind::Prefab || !isResource(node->kind));
}

QList<Key> topmost(const Scene& scene, const QList<Key>& keys) {
    // Whether a node is, or lies under, one of the keys; filled in as chains are followed.
    QHash<Key, bool> isCovered{{noKey, false}};
    isCovered.reserve(keys.size());
    for (Key key : keys) {
        isCovered.insert(key, key != noKey);
    }
    QSet<Key> taken;
    QList<Key> tops;
    for (Key key : keys) {
        const Node* node = scene.find(key);
        if (!node) {
            continue;
        }
        QList<Key> chain;
        Key above = node->parent;
        for (; !isCovered.contains(above); above = scene.find(above)->parent) {
            chain.append(above);
        }
        const bool covered = isCovered.value(above);
        for (Key link : chain) {
            isCovered.insert(link, covered);
        }
        if (!covered && !taken.contains(key)) {
            taken.insert(key);
            tops.append(key);
        }
    }
    return tops;
}

QList<Key> withDescendants(const Scene& scene, const QList<Key>& keys) {
    QList<Key> all = topmost(scene, keys);
    for (qsizetype index = 0; index < all.size(); ++index) {
        all.append(scene.children(all[index]));
    }
    return all;
}

Result<> HierarchyCheck::operator()(const Node& node) {
    const auto tooDeep = [] {
        return failure(Text::tr("objects are nested more than %1 deep").arg(maxDepth));
    };
    QList<Key> chain;
    const Node* link = &node;
    while (link->parent != noKey && !m_depths.contains(link->parent)) {
        const Node* parent = m_scene.find(link->parent);
        if (!parent) {
            return failure(Text::tr("the parent of \"%1\" (key %2) does not exist")
                               .arg(displayName(*link), QString::number(quint64(link->parent))));
        }
        if (isResource(parent->kind) && parent->kind != Kind::Prefab) {
            return failure(Text::tr("\"%1\" cannot be put under \"%2\", which is no object")
                               .arg(displayName(*link), displayName(*parent)));
        }
        chain.append(parent->key);
        if (parent == &node || chain.size() > maxDepth) {
            if (!isWithin(m_scene, parent->parent, parent->key)) {
                return tooDeep();
            }
            return failure(Text::tr("\"%1\" would be inside itself: its parents form a cycle")
                               .arg(displayName(*parent)));
        }
        link = parent;
    }
    int depth = m_depths.value(link->parent, 0);
    while (!chain.isEmpty()) {
        depth += m_scene.find(chain.last())->has(Field::Anchor) ? maxPartDepth : 1;
        m_depths.insert(chain.takeLast(), depth);
    }
    return depth < maxDepth ? Result<>() : tooDeep();
}

Result<> checkRoomFor(const Scene& scene, qsizetype moreNodes, qsizetype moreBytes) {
    if (scene.size() + moreNodes > maxNodes) {
        return failure(Text::tr("a scene holds at most %L1 objects").arg(maxNodes));
    }
    if (scene.bytes() + moreBytes > maxSceneBytes) {
        return failure(Text::tr("a scene holds at most %1 MiB of names, properties and other values")
                           .arg(maxSceneBytes >> 20));
    }
    return {};
}

Result<> check(const Scene& scene) {
    HierarchyCheck checkNode(scene);
    for (const NodeRef& node : scene.nodes()) {
        if (auto checked = checkNode(*node); !checked) {
            return checked;
        }
    }
    return checkRoomFor(scene);
}

} // namespace diorama
