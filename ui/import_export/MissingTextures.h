// Lets the user point to the folder that holds textures which a model names, but which were not found.
#pragma once

#include "ui/import_export/ImportExportContext.h"

namespace diorama {

/// Asks for the folder, remembers it for the models at these paths and for their packs, and reloads the
/// copies of them that the scene has.
void findMissingTextures(ImportExportContext& context, const QStringList& paths);

} // namespace diorama
