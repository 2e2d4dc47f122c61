// Which of the selected nodes a command acts on.
#pragma once

#include "core/scene/Key.h"

#include <QList>

namespace diorama {

class Workspace;

/// The selected nodes of the draft that lie under no other selected one, without the environment.
QList<Key> selectedTops(const Workspace& workspace);

/// The selected nodes that a tool may move: none that is locked, and none under another, which would move
/// twice.
QList<Key> movableSelection(const Workspace& workspace);

/// The same, for when they are about to be moved: a notice tells of any that a lock holds.
QList<Key> selectionToMove(Workspace& workspace);

} // namespace diorama
