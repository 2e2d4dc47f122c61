// The materials, prefabs, types and assets that a node names: in its fields, in its map of materials, and in
// its overrides.
#pragma once

#include "core/scene/Node.h"

#include <QMap>

#include <functional>

namespace diorama {

/// A key may come more than once, and may name nothing.
QList<Key> referencesOf(const Node& node);
/// What it takes a key that it refers to for.
Kind kindExpectedAt(const Node& user, Key key);
/// A quick test, which may say no although they are the same.
bool haveSameReferences(const Node& one, const Node& other);
/// Each reference becomes what the function gives for it. `noKey` takes it away.
Node withReferencesMapped(Node node, const std::function<Key(Key)>& map);

/// Its mesh and its pictures.
QList<AssetName> assetsNamedBy(const Node& node);
Node withAssetsMapped(Node node, const std::function<AssetName(const AssetName&)>& map);

/// The material for each name in a `materials` map. Nothing if an entry is no key.
std::optional<QMap<QString, Key>> readMaterials(const Properties& map);
/// A `materials` map of one entry, or of none for `noKey`, as a Set takes it.
Properties materialsEntry(const QString& name, Key material);

} // namespace diorama
