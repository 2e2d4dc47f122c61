// Gives the copies of a model another version of it, or another model, and keeps what the user did with them.
#pragma once

#include "core/session/import/Placing.h"

namespace diorama {

/// For every node that came from `old`, which differs from the model's source if its file has moved. Parts
/// are matched by name. One that the user has moved stays where it is.
Patch reloading(const Scene& scene, const ModelSource& old, const ImportedModel& model, KeySource& freshKeys);

/// Whether it is a shape or a model, or part of one.
bool canBeReplaced(const Node& node);

/// Each keeps its key, its place, and whatever the user has put under it.
Patch replacing(const Scene& scene, const QList<Key>& keys, const ImportedModel& model, KeySource& freshKeys);

} // namespace diorama
