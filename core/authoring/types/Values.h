// Gives nodes a type, values and references.
#pragma once

#include "core/edit/Edit.h"
#include "core/evaluate/Evaluator.h"
#include "core/scene/types/TypedValues.h"

namespace diorama {

/// `noKey` takes their type away. Values go by their names: those that the new type has a field for become
/// its values, and the others stay as loose properties. It passes over nodes that can have no type.
Edit assigningType(const Scene& shown, const QList<Key>& keys, Key type);

/// Takes it off what has it, and deletes it. Values become loose properties under their present names.
Edit deletingType(const Scene& stored, Key type);

/// Fails unless the value fits. With no value they get the default again.
Result<Set> settingValue(const QList<Key>& keys, const TypeField& field,
                         const std::optional<QByteArray>& json);

/// Which field is meant: its id in each type, by the type's key. Nodes of other types are passed over.
using FieldIds = QHash<Key, QString>;
/// Is given a node's value, or else the default. An empty result gives it the default again.
using ValueChange = std::function<QByteArray(const QByteArray& json)>;

/// Fails unless each new value fits. A list may keep the misfits that it had, so that they can be mended one
/// by one.
Result<Edit> changingValues(const Scene& shown, const QList<Key>& keys, const FieldIds& ids,
                            const ValueChange& change);
/// Each value that does not fit becomes its `nearestFit`, if it has one. Nothing if none has.
std::optional<Edit> convertingValues(const Scene& shown, const QList<Key>& keys, const FieldIds& ids);
/// The nodes of that type, without the parts that get this value from their prefab.
QList<Key> ownersOfValues(const Evaluator& draft, Key type, const QString& id);

/// The reference for a node that someone has picked. Picking the opened instance means whichever instance the
/// holder is a part of. Nothing for what cannot be pointed at, such as a note, which no export has.
std::optional<NodeReference> pickedReference(const Evaluator& draft, Key picked);

/// Changes the references that these nodes hold.
QList<Edit> repointing(const Scene& shown, const QList<Key>& holders, const NodeReferenceMap& map);

/// For a command that puts other nodes in the place of some. What points at one of the keys comes to point at
/// its successor.
using Successors = QHash<Key, NodeReference>;
QList<Edit> repointing(const Scene& shown, const Successors& successors, const QSet<Key>& sparedHolders = {});

/// The successors of these nodes and all under them, once they are in the prefab of that instance.
Successors successorsAsParts(const Scene& shown, const QList<Key>& tops, Key instance);

} // namespace diorama
