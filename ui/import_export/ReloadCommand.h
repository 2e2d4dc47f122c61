// Object > Reload, which is one step.
#pragma once

#include "core/import/ImportOrigin.h"
#include "ui/import_export/ImportExportContext.h"

namespace diorama {

/// Reads the selected models' files again, or with nothing selected every model's, and updates all copies. A
/// file whose place this machine does not know is looked for in `sceneFolder`, and then asked for.
void reloadModels(ImportExportContext& context, const QString& sceneFolder);

/// There is a source for each origin.
void reloadFrom(ImportExportContext& context, const QList<Origin>& origins,
                const QList<ImportSource>& sources);

/// The files of the selected models, found as for `reloadModels`. Empty if there is none, or the person
/// cancels.
QStringList locateSelectedModels(ImportExportContext& context, const QString& sceneFolder);

} // namespace diorama
