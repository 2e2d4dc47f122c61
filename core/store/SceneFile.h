// `NAME.diorama`: see docs/file-format.md. These may be called on any thread.
#pragma once

#include "core/scene/Scene.h"

namespace diorama {

inline constexpr int sceneFileVersion = 1;
inline constexpr qint64 maxSceneFileBytes = qint64{1} << 30;

/// Equal scenes give equal bytes.
QByteArray sceneToJson(const Scene& scene);
/// `source` names the text in an error: `town.diorama, line 12: "scale" needs three numbers`.
Result<Scene> sceneFromJson(QByteArrayView json, const QString& source);

Result<Scene> readSceneFile(const QString& path);
/// Atomic: after a failure the old file is as it was.
Result<> writeSceneFile(const QString& path, const Scene& scene);

} // namespace diorama
