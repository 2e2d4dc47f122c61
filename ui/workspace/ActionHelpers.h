// What actions on the selection have in common.
#pragma once

#include "ui/workspace/Actions.h"

namespace diorama {

class Workspace;

Rebindings blenderKeys();

/// Enabled while at least `count` nodes are selected.
void addSelectionAction(Workspace& workspace, ActionSpec spec, int count = 1);

/// Runs the command, and makes it what Repeat does.
std::function<void()> repeatable(Workspace& workspace, std::function<void()> command);

} // namespace diorama
