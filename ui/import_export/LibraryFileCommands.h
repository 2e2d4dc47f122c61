// Save to Library and Update from Library, for the selected prefab or material.
#pragma once

#include "ui/import_export/ImportExportContext.h"

namespace diorama {

/// `folders` gives those of the library.
void addLibraryFileActions(ImportExportContext& context, const std::function<QStringList()>& folders);

} // namespace diorama
