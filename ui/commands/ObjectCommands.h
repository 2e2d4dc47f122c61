// The commands that other parts of the window run too. Each is one step.
#pragma once

#include "core/authoring/Array.h"
#include "core/scene/Key.h"

#include <QList>

namespace diorama {

class Workspace;

/// Keeps their places in the world, and says so where it cannot. They go in front of `before`, or last.
void reparent(Workspace& workspace, const QList<Key>& keys, Key parent, Key before = noKey);

/// A row in which each copy touches the last.
ArraySpec suggestedArray(const Workspace& workspace);
/// Shows the copies while a dialog asks for the numbers; `previews().clear()` takes them away.
void previewArray(Workspace& workspace, const ArraySpec& spec);
void makeArray(Workspace& workspace, const ArraySpec& spec);

} // namespace diorama
