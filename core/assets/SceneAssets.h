// The meshes and pictures that a scene uses, and their way between a store and `NAME.assets`.
#pragma once

#include "core/assets/Blobs.h"
#include "core/edit/Model.h"

#include <QSet>

namespace diorama {

/// Adds the meshes and textures that its nodes name, before and after.
void collectAssets(const Patch& patch, QSet<AssetName>& names);
/// In its scene or anywhere in its history.
QSet<AssetName> assetsNamedBy(const Model& model);

/// With the pictures of those meshes that one of the folders has.
QSet<AssetName> withTheirPictures(const QSet<AssetName>& named, std::initializer_list<Blobs> folders);
/// Those that the nodes name, with their pictures.
QSet<AssetName> assetsOf(const Scene& scene, std::initializer_list<Blobs> folders);

/// The nodes that cannot be drawn in full from the folder.
QList<Key> nodesLackingAssets(const Scene& scene, const Blobs& blobs);
/// Their names, such as `Tree, Bench and 2 more`; empty if there is none.
QString whatLacksAssets(const Scene& scene, const Blobs& blobs);
/// The first few names of these nodes, and how many more there are.
QString namesInBrief(const Scene& scene, const QList<Key>& keys);

/// Copies those that `to` lacks or has in a damaged state. One that `from` lacks, or that is damaged there,
/// is passed over: only a failure to write is an error.
Result<> copyAssets(const QSet<AssetName>& names, const Blobs& from, const Blobs& to);

/// Deletes the assets that the scene does not use, and the folder if that empties it. Other files stay.
/// So does everything if other scenes may use the folder: if it is a symbolic link, or an assets folder
/// beside it is a link to it.
void removeUnusedAssets(const Scene& scene, const Blobs& blobs);

} // namespace diorama
