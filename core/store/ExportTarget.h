// The files that no export may replace, since it holds less than they do.
#pragma once

#include "core/scene/Scene.h"

#include <QStringList>

namespace diorama {

/// The files that the scene's models were imported from. Like Reload, it looks in the scene's folder
/// for one that was imported on another machine, or has moved.
QStringList modelFilesOf(const Scene& scene, const QString& sceneFolder);

/// Fails if `path` is a scene file or one of the `sources` of what is exported, under any name.
Result<> checkExportTarget(const QString& path, const QStringList& sources);

} // namespace diorama
