// Reads models for a command, with progress and cancel. Those that fail are named in a message.
// A watcher is told at once that it cannot edit, and nothing is read.
#pragma once

#include "ui/transfer/TransferContext.h"

namespace diorama {

/// One for each source, in order; null for one that could not be read.
using ReadModels = QList<std::shared_ptr<const ImportedModel>>;
using UseModels = std::function<void(const ReadModels&)>;

void readModels(TransferContext& context, const QList<ModelSource>& sources, const UseModels& use);

/// For files that are new to the scene: it asks for the unit and up axis of those that do not state them.
void readNewModels(TransferContext& context, const QStringList& paths, const UseModels& use);

} // namespace diorama
