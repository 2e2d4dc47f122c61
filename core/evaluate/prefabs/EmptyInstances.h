// An instance of an empty or a missing prefab shows nothing, so a marker stands in for it.
#pragma once

#include "core/scene/Scene.h"

#include <array>

namespace diorama {

inline bool isEmptyInstance(const Scene& shown, const Node& node) {
    return node.kind == Kind::Instance && shown.childCount(node.key) == 0;
}

/// The instances that a node's change takes a child from and gives one to, and so may have emptied or filled.
/// Either may be null, as may `before` and `after`.
inline std::array<const Node*, 2> instancesRefilledBy(const Scene& shown, const Node* before,
                                                      const Node* after) {
    if (before && after && before->parent == after->parent) {
        return {};
    }
    return {before ? shown.find(before->parent, Kind::Instance) : nullptr,
            after ? shown.find(after->parent, Kind::Instance) : nullptr};
}

} // namespace diorama
