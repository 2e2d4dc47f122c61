// Reads models for a command, with progress and cancel. Those that fail are named in a message.
// A watcher is told at once that it cannot edit, and nothing is read.
#pragma once

#include "ui/import_export/ImportExportContext.h"

namespace diorama {

/// One for each source, in order; null for one that could not be read.
using ImportedFiles = QList<std::shared_ptr<const ImportedFile>>;
using UseImports = std::function<void(const ImportedFiles&)>;

void readModels(ImportExportContext& context, const QList<ImportSource>& sources, const UseImports& use);

/// For files that are new to the scene. Those from a kit in the library get its scale. For the others it asks
/// for the unit and up axis, unless they state them.
void readNewModels(ImportExportContext& context, const QStringList& paths, const UseImports& use);

} // namespace diorama
