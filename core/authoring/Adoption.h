// How materials, prefabs and types travel from one scene to another: with what is copied, imported or
// exported.
//
// A resource keeps its key wherever it goes, and that is how a scene knows that it has it already. It then
// uses its own, also if that has been changed since. Scripts choose small keys, which two scenes may use for
// different things, so with such a key the name must match too. Otherwise the resource gets a key that
// follows from its old one and its name, under which it is found the next time.
//
// A reference to a node that was not copied along keeps its key too, and so still finds that node in its own
// scene. With a small key it takes the node's name along, and dangles wherever that does not match.
#pragma once

#include "core/edit/Edit.h"

#include <QHash>

namespace diorama {

/// The resources that these name, and those that their definitions name, once each.
QList<Key> resourcesUsedBy(const Scene& stored, const QList<NodeRef>& nodes);
/// With the resources of `stored` that it uses.
Scene withResources(Scene excerpt, const Scene& stored);

struct Adoption {
    /// The other scene, with its resources as they will be keyed here.
    Scene source;
    /// By their keys in the other scene.
    QHash<Key, Key> keys;
    /// Those that this scene lacks.
    AddResources added;
    /// Those that this scene has in another version, by their keys here.
    QList<Key> differing;

    /// The Batch, and then the adding of the resources.
    Edit with(Batch batch) const;
};

/// Of all the resources in `other`, which is a stored scene.
Adoption adopting(const Scene& stored, const Scene& other);

/// Tells of the `differing`; empty if there is none.
QString ownVersionsNotice(const Scene& stored, const QList<Key>& differing);

/// `wanted`, with a number if a resource of that kind is called so.
QString freeResourceName(const Scene& scene, Kind kind, const QString& wanted);

} // namespace diorama
