// The fields that say where a node is. An order or a transform means something only within its parent, so
// merging and reverting never pair one version's parent with another's.
#pragma once

#include "core/scene/Node.h"

#include <array>

namespace diorama {

inline constexpr std::array placingFields{Field::Parent, Field::Order, Field::Position, Field::Rotation,
                                          Field::Scale};

inline bool isPlacing(Field field) {
    return std::ranges::find(placingFields, field) != placingFields.end();
}

inline Node placedLike(Node node, const Node& other) {
    node.parent = other.parent;
    node.order = other.order;
    node.transform = other.transform;
    return node;
}

} // namespace diorama
