// The move that keys and repeated drags share.
#pragma once

#include "core/authoring/Motion.h"

namespace diorama {

class Workspace;

/// Moves the selection, or copies of it, about the pivot that the settings call for. A quarter turn keeps to
/// the grid if it `snaps`, which by default the settings say too.
void moveSelection(Workspace& workspace, Motion motion, bool duplicates = false,
                   std::optional<bool> snaps = {});

} // namespace diorama
