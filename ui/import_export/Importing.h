// The commands that bring models in: Import and Replace. Each is one step.
#pragma once

#include "ui/import_export/ImportExportContext.h"

namespace diorama {

/// Side by side, standing on `spot`, or else on what is in the middle of the view.
void importFiles(ImportExportContext& context, const QStringList& paths, std::optional<glm::dvec3> spot = {});

void replaceSelection(ImportExportContext& context, const QString& path);

} // namespace diorama
