// The one function that copies nodes, and the commands that do little else.
#pragma once

#include "core/authoring/Adoption.h"

#include <functional>

namespace diorama {

/// Finishes the copy of a node whose parent is not copied with it. The copy still has its original's parent,
/// order, name and transform.
using PlaceCopy = std::function<void(Node& copy, const Node& original)>;

/// Copies of the nodes and all under them, parents first. Where a copy names a node that is copied too, as it
/// does its parent or the target of a reference, it names that node's copy. With null for `freshKeys` the
/// copies keep their keys, for a scene of their own.
///
/// The copies are nodes to store, also of a shown scene. The copy of an instance has no parts, and keeps what
/// was put under them by anchors. The copy of a part is an ordinary node that looks as the part did.
///
/// Duplicate, copy, paste, array, import and the export of a selection all go through this.
QList<NodeRef> cloneNodes(const Scene& scene, const QList<Key>& keys, KeySource* freshKeys,
                          const PlaceCopy& place);

/// Gives each copy a name of its own, and puts it last under its parent. The scene must outlive it.
PlaceCopy placingLast(const Scene& scene);

/// Each copy comes right after its original, with a name of its own.
Duplicate duplicating(const Scene& scene, const QList<Key>& keys, KeySource& freshKeys);

/// Adds all that is in `pasted` to the scene, shifted by `offset`, with the resources that the scene lacks. A
/// cut goes under the shape that it lands in.
Edit pasting(const Scene& scene, const Adoption& pasted, glm::dvec3 offset, KeySource& freshKeys);

/// An anchor for what is to hang under a part of the shown scene. `instance` holds the part, at any level.
Node anchorFor(const Scene& shown, const Node& part, const Node& instance, Key key);

} // namespace diorama
