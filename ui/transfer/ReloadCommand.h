// Object > Reload, which is one step.
#pragma once

#include "ui/transfer/TransferContext.h"

namespace diorama {

/// Reads the selected models' files again, or with nothing selected every model's, and updates all copies. A
/// file whose place this machine does not know is looked for in `sceneFolder`, and then asked for.
void reloadModels(TransferContext& context, const QString& sceneFolder);

} // namespace diorama
