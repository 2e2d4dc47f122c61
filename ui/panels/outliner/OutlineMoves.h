// Where nodes go when they are dropped in the outliner, or moved there with the keyboard.
#pragma once

#include "ui/panels/outliner/OutlineRows.h"

namespace diorama {

struct InsertionPoint {
    Key parent = noKey;
    /// `noKey` for last.
    Key before = noKey;
};

struct Drop {
    InsertionPoint point;
    /// The line is drawn above this row, or with `isInto` a frame around it.
    int row = 0;
    int depth = 0;
    bool isInto = false;
};

/// `height` counts rows from the top of the list. Below a last child, `depth` chooses how far out to go.
Drop dropAt(const OutlineRows& rows, double height, int depth);

/// False if a node would go inside itself, or the seat's parent is gone.
bool canInsert(const Scene& scene, const QSet<Key>& moving, Key parent);

enum class Direction { Up, Down, Out, In };

/// One place along among the siblings, out to behind the parent, or into the sibling above. The nodes are in
/// the order of their rows.
std::optional<InsertionPoint> pointTowards(const Scene& scene, const QList<Key>& moving, Direction direction);

/// Those that lie under none of the others, from the top of the outliner down.
QList<Key> topsInOrder(const Scene& scene, const QList<Key>& keys);

} // namespace diorama
