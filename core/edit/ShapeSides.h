// Along each of its axes, a shape's size and centre together say where two of its sides are. So changes to
// them are joined axis by axis, and never one's size with the other's centre. This only picks among values.
#pragma once

#include "core/edit/Address.h"

namespace diorama {

inline bool isOfSides(const Address& address) {
    return address.field == Field::Size || address.field == Field::Centre;
}

struct JoinedSides {
    Node node;
    /// Whether both changed one axis, in different ways.
    bool isDisputed = false;
};

/// `target` with the sides that the two versions of `base` come to. Where both changed an axis, the first
/// wins.
JoinedSides withSidesJoined(Node target, const Node& base, const Node& winner, const Node& loser);

} // namespace diorama
