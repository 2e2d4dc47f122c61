#include "core/evaluate/prefabs/ShownKeys.h"

#include "core/evaluate/prefabs/Parts.h"

namespace diorama {

QList<Key> shownKeysOf(const Scene& shown, const QList<Key>& stored) {
    QList<Key> keys;
    QSet<Key> unshown;
    for (Key key : stored) {
        shown.contains(key) ? keys.append(key) : void(unshown.insert(key));
    }
    if (unshown.isEmpty() || !shown.hasPrefabs()) {
        return keys;
    }
    for (const NodeRef& node : shown.nodes()) {
        if (isPart(*node) && unshown.contains(node->get<Key>(Field::Part))) {
            keys.append(node->key);
        }
    }
    return keys;
}

} // namespace diorama
