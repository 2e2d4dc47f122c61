// The commands that make prefabs, and that change what instances are instances of.
//
// They take the keys of the shown scene, so they also act on an instance that is a part of another. That then
// changes just the outer instance: it loses the part, and gains a child in its place. They fail with a
// clause, as a refusal does, and their Edits are of the stored scene.
#pragma once

#include "core/authoring/Authored.h"
#include "core/authoring/Extent.h"
#include "core/evaluate/Evaluator.h"

namespace diorama {

struct NewPrefab {
    /// By default that of the one node, or else `Prefab`.
    std::optional<QString> name;
    /// Of the definition; by default a fresh one.
    Key key = noKey;
};

struct MadePrefab : Authored {
    Key instance = noKey;
    Key prefab = noKey;
};

/// An instance takes the nodes' place, and comes first in the Edit's patch. A single plain group becomes that
/// instance itself. Otherwise its origin is that of the one node, or under the middle of several.
Result<MadePrefab> makingPrefab(const Evaluator& draft, const QList<Key>& keys, const NewPrefab& wanted,
                                const MeshLookup& meshes, KeySource& freshKeys);

/// Whether an instance can stand in for the node, and have all its fields.
bool isPlainGroup(const Node& node);

/// A new one for the top of the scene, at the origin, with a name of its own.
Node newInstance(const Scene& shown, Key prefab, Key key);

/// Those of the nodes that are instances, and lie under no other of those.
QList<Key> instancesAmong(const Scene& shown, const QList<Key>& keys);

enum class Unpacking { OneLevel, Completely };

Result<Edit> unpacking(const Evaluator& draft, const QList<Key>& keys, Unpacking depth, KeySource& freshKeys);

/// Gives the instances a copy of their prefab. Those that shared one share the copy.
Result<Edit> makingUnique(const Evaluator& draft, const QList<Key>& keys, KeySource& freshKeys);

/// An instance keeps its overrides and children. Any other node gives way to an instance at its place.
Result<Edit> replacingWithPrefab(const Evaluator& draft, const QList<Key>& keys, Key prefab,
                                 KeySource& freshKeys);

/// What to open, for editing the prefab of this instance of the shown scene.
QList<Key> instancesToOpen(const Evaluator& draft, Key instance);

} // namespace diorama
