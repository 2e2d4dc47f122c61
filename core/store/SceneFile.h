// `NAME.diorama`: see docs/file-format.md. These may be called on any thread.
#pragma once

#include "core/assets/Blobs.h"
#include "core/scene/Scene.h"

namespace diorama {

/// The newest. A file states the lowest version that has all the fields that it sets.
inline constexpr int sceneFileVersion = 2;
inline constexpr qint64 maxSceneFileBytes = qint64{1} << 30;

/// Equal scenes give equal bytes.
QByteArray sceneToJson(const Scene& scene);
/// The same, or nothing if that is longer than `maxBytes`.
std::optional<QByteArray> sceneToJsonWithin(const Scene& scene, qint64 maxBytes);
/// The bytes for a scene file at `path`, unless the reader would refuse them.
Result<QByteArray> sceneFileBytes(const Scene& scene, const QString& path);
/// `source` names the text in an error: `town.diorama, line 12: "scale" needs three numbers`.
Result<Scene> sceneFromJson(QByteArrayView json, const QString& source);

/// Without its assets.
Result<Scene> readSceneAlone(const QString& path);
/// Copies the assets that it uses from `NAME.assets` into the store. One that is missing is no error.
Result<Scene> readSceneFile(const QString& path, const Blobs& store = Blobs::ofThisMachine());
/// Atomic: after a failure the old file is as it was. `NAME.assets` gets just what the scene uses, as far as
/// the store has it: ask `nodesLackingAssets` what is left out.
Result<> writeSceneFile(const QString& path, const Scene& scene, const Blobs& store = Blobs::ofThisMachine());
/// The same, for a caller that has its `sceneFileBytes` already.
Result<> writeSceneFile(const QString& path, const Scene& scene, QByteArrayView json, const Blobs& store);

} // namespace diorama
