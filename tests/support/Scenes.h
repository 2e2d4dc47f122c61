// Small scenes written out in a test, and ways to say what they hold.
#pragma once

#include "core/scene/Hierarchy.h"

#include <QStringList>

namespace diorama::test {

/// Its key is also its order, so siblings stand in the order of their keys.
inline Node box(quint64 key, const QString& name, Key parent = noKey, const Transform& transform = {}) {
    return {Key{key}, Kind::Box, name, parent, double(key), transform, {}};
}

inline Scene sceneOf(std::initializer_list<Node> nodes) {
    Scene scene;
    for (const Node& node : nodes) {
        scene.put(share(node));
    }
    return scene;
}

/// Each box inside the one before, with keys from `firstKey` on.
inline QList<NodeRef> nestedBoxes(int depth, quint64 firstKey = 1) {
    QList<NodeRef> nodes;
    for (quint64 key = firstKey; nodes.size() < depth; ++key) {
        nodes.append(share(box(key, "Box", key == firstKey ? noKey : Key{key - 1})));
    }
    return nodes;
}

/// `House(Door Roof) Tree`
inline QString outline(const Scene& scene, Key parent = noKey) {
    QStringList names;
    for (Key key : scene.children(parent)) {
        const QString inside = outline(scene, key);
        names.append(scene.find(key)->name + (inside.isEmpty() ? QString() : '(' + inside + ')'));
    }
    return names.join(' ');
}

inline bool areClose(const glm::dmat4& one, const glm::dmat4& other) {
    double distance = 0;
    for (int column = 0; column < 4; ++column) {
        distance += glm::distance(one[column], other[column]);
    }
    return distance < 1e-4;
}

} // namespace diorama::test
