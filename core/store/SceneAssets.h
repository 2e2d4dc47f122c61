// The meshes and pictures that a scene uses, and their way between a store and `NAME.assets`.
#pragma once

#include "core/scene/Scene.h"
#include "core/store/Blobs.h"

#include <QSet>

namespace diorama {

/// Adds the mesh and the texture that the node names.
void collectAssets(const Node& node, QSet<AssetName>& names);

/// Those that the nodes name, and the pictures of such meshes as one of the folders has.
QSet<AssetName> assetsOf(const Scene& scene, std::initializer_list<Blobs> folders);

/// The nodes that cannot be drawn in full from the folder.
QList<Key> nodesLackingAssets(const Scene& scene, const Blobs& blobs);
/// `Tree, Bench and 2 more`, for a message.
QString namesOfNodes(const Scene& scene, const QList<Key>& keys);

/// Copies those that `to` lacks or has in a damaged state. One that `from` lacks, or that is damaged there,
/// is passed over: only a failure to write is an error.
Result<> copyAssets(const QSet<AssetName>& names, const Blobs& from, const Blobs& to);

/// Deletes the assets that the scene does not use, and the folder if that empties it. Other files stay.
void removeUnusedAssets(const Scene& scene, const Blobs& blobs);

} // namespace diorama
