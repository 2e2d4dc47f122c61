// A value that points at a node, as a trigger does at its door.
//
// It holds a key, so renaming and reparenting do not touch it. It may dangle, and an undo then mends it. A
// part is named by its instance and its path, so that a copy of the instance can be named in its place.
//
// Within a definition, a reference to another node of that definition, or to the prefab itself, means the
// same instance: evaluation rewrites it for each. One to a node in the scene is the same for all instances.
#pragma once

#include "core/scene/Overrides.h"

#include <functional>

namespace diorama {

class Scene;

struct NodeReference {
    Key node = noKey;
    PartPath part;
    /// The name of a node that was not copied along, on its way to another scene: see authoring/Adoption.h.
    QString name;

    /// `{"node": 12}`, `{"node": 12, "part": "3/4"}`. Nothing for any other JSON.
    static std::optional<NodeReference> fromJson(QByteArrayView json);
    QByteArray toJson() const;

    /// Its target's key in the shown scene.
    Key target() const { return partKey(node, part); }
    /// The ways to name its target, from the target's own key to this reference itself. Unpacking an instance
    /// makes stored nodes of its parts, and the first of these that names such a node is then the one to use.
    QList<NodeReference> spellings() const;

    bool operator==(const NodeReference&) const = default;
};

using NodeReferenceMap = std::function<NodeReference(const NodeReference&)>;

/// Those in one value, which may be a list.
QList<NodeReference> nodeReferencesIn(QByteArrayView json);
QByteArray withReferencesIn(const QByteArray& json, const NodeReferenceMap& map);

/// A value is a reference only where the node's type says so. The scene has the type. In overrides, whose
/// parts it may lack, every value of that form counts.
Node withNodeReferencesMapped(const Scene& scene, Node node, const NodeReferenceMap& map);
/// For where no type is at hand: every value of that form counts, if the node has a type at all.
Node withNodeReferencesMapped(Node node, const NodeReferenceMap& map);

/// The targets of all its own values of that form, if it has a type.
QList<Key> possibleTargetsOf(const Node& node);
/// A quick test, which may say yes although it holds none. Its overrides count too.
bool mayHoldNodeReferences(const Node& node);

} // namespace diorama
