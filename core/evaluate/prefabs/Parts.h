// The parts that an instance of a prefab has. This does no arithmetic, so `update` can unpack with it.
//
// A *definition* is a node of kind `prefab`, with nodes under it. An *instance* stores a reference to it and
// a map of *overrides*, and never a copy. Its *parts* are made here, one for each node of the definition, and
// one for each part of an instance that is nested in the definition.
//
//  1. A part is known by its *path* (core/scene/Overrides.h), and never by its name or its place.
//  2. An override is stored, and is not inferred from a difference. One that equals the prefab's value is
//     still an override. Of two overrides of one value, that of the outer instance wins.
//  3. An override whose part is gone stays, does nothing, and counts again if the part returns.
//  4. An instance can change a part's fields, remove it, and give it children. It cannot reparent it.
//  5. A child that an instance gives to a part is an ordinary node. It hangs from an *anchor*: a group under
//     the instance that names the part. The anchor is not shown, and its children are shown under the part.
//     If the part is gone, the anchor is shown as a group, where the part last was. So nothing vanishes.
//  6. Paths outlast a change of the definition's structure, so that no instance has to be rewritten for it,
//     and an override that crosses it still finds its part. A node that Unpack or Make Unique has made in a
//     definition keeps its old path in `partPath`. An instance that Make Prefab has made in a definition adds
//     nothing to its parts' paths, which its `partPrefix` says.
//  7. A definition's transform is where it was made, and no instance uses it. With it, making a prefab moves
//     no node in the stored scene, so an Edit that crosses it is worked out again as for any reparenting.
//  8. A reference from one node of a definition to another points into the same instance. In a list of parts
//     it names the prefab and a path, and `nodeWithin` puts the instance in the prefab's place.
#pragma once

#include "core/evaluate/prefabs/Nesting.h"
#include "core/scene/Overrides.h"

#include <functional>
#include <vector>

namespace diorama {

struct Part {
    /// With the key and the parent that it has in its own definition, and the fields of a shown part.
    Node node;
    PartPath path;
    /// These two are rows in the list, or -1 for the instance itself. The holder is the nested instance from
    /// whose prefab the part comes. Such a one has, in its `overrides`, those of the outer instances too.
    qsizetype parent = -1;
    qsizetype holder = -1;
    bool isRemoved = false;
    /// Of a definition, and its part is there.
    bool isAnchor = false;
    /// A reference of its own or in its overrides names the prefab.
    bool pointsInside = false;

    /// Its node, with references into that instance.
    Node nodeWithin(const Node& instance) const;
    bool isShown() const { return !isRemoved && !isAnchor; }
};

/// Parents come first.
using Parts = std::vector<Part>;

/// With no overrides of an instance's. The prefab must be within its limits.
Parts partsOf(const Scene& stored, const Nesting& nesting, Key prefab);
Parts overridden(Parts parts, const QList<PartOverride>& overrides);

/// The row of each part that is shown.
QHash<PartPath, qsizetype> rowsByPath(const Parts& parts);

/// `partKey`, or if that is taken another that follows from it and from the part's key in its definition.
Key freePartKey(Key instance, const PartPath& path, Key part, const std::function<bool(Key)>& isTaken);

/// Whether a node of the shown scene comes from a prefab.
inline bool isPart(const Node& node) {
    return node.has(Field::Part);
}

/// The stored instance that a shown part belongs to, or else the node itself.
const Node& instanceAround(const Scene& shown, const Node& node);

/// The stored nodes that these nodes of the shown scene, and all under them, come from.
QList<Key> storedKeysUnder(const Scene& shown, const QList<Key>& keys);

/// Without the fields that only a shown node has, or that tie it to a definition.
Node detached(Node node);

} // namespace diorama
