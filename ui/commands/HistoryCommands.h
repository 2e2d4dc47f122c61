// Moving through the shared history, with the questions that sharing it calls for.
#pragma once

#include "core/edit/EditId.h"

namespace diorama {

class Workspace;

/// The joint Undo. It asks first if the step is another person's merge or open.
void undo(Workspace& workspace);
/// Brings back what one took back last, by either kind of undo, or else the room's next step.
void redo(Workspace& workspace);
/// Takes back one's own latest step that still stands, and leaves other people's alone.
void undoMine(Workspace& workspace);
/// Asks first if that would undo other people's steps.
void jumpTo(Workspace& workspace, StepId step);
/// Takes back one step by a new one. It asks first if the step is another person's merge or open.
void revert(Workspace& workspace, StepId step);
/// Makes an undone step's changes again, as a new step.
void applyAgain(Workspace& workspace, StepId step);

} // namespace diorama
