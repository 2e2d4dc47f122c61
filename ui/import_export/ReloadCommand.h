// Object > Reload, which is one step.
#pragma once

#include "ui/import_export/ImportExportContext.h"

namespace diorama {

/// Reads the selected models' files again, or with nothing selected every model's, and updates all copies. A
/// file whose place this machine does not know is looked for in `sceneFolder`, and then asked for.
void reloadModels(ImportExportContext& context, const QString& sceneFolder);

} // namespace diorama
