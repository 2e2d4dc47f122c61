// Swaps shapes and models for another model, and keeps what the user did with them.
#pragma once

#include "core/edit/Edit.h"
#include "core/evaluate/Evaluator.h"
#include "core/import/ImportPlacement.h"

namespace diorama {

/// Whether it is a shape or a model, or part of one.
bool canBeReplaced(const Node& node);

/// Each keeps its key, its place, and whatever the user has put under it.
Patch replacing(const Scene& scene, const QList<Key>& keys, const ImportedFile& model, KeySource& freshKeys);
/// The same as an Edit, with the resources that the file needs.
Edit replacingWithFile(const Evaluator& draft, const QList<Key>& keys, ImportedFile file,
                       KeySource& freshKeys);

} // namespace diorama
