// Makes materials of dropped or chosen pictures, with progress and cancel, in one step.
#pragma once

#include "ui/import_export/ImportExportContext.h"
#include "ui/workspace/UsingMaterials.h"

class QMimeData;

namespace diorama {

QStringList localPathsIn(const QMimeData& data);

/// What to do about a folder that holds models too, whose pictures are most likely their textures.
enum class ModelsBeside { Ignore, Refuse };

/// The paths are of pictures or folders. The first material goes on the target, or else is selected.
void importMaterialsFrom(ImportExportContext& context, const QStringList& paths, const MaterialTarget& target,
                         ModelsBeside models);

} // namespace diorama
