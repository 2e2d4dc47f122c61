// The actions that give a terrain a height picture, and that export its heights as one.
#pragma once

#include "ui/import_export/ImportExportContext.h"

namespace diorama {

inline constexpr auto heightPictureActionId = "terrain.heightPicture";

/// `suggestPath` gives a file name after the scene's, for an extension.
void addTerrainPictureActions(ImportExportContext& context,
                              const std::function<QString(const QString&)>& suggestPath);

} // namespace diorama
