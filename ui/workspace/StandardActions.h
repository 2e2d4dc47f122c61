// The families of actions that every Workspace starts with. Each is declared beside its commands.
#pragma once

#include "ui/workspace/Actions.h"

namespace diorama {

class Workspace;

void addHistoryActions(Workspace& workspace);
void addClipboardActions(Workspace& workspace);
void addStructureActions(Workspace& workspace);
void addAddingActions(Workspace& workspace);
void addArrangingActions(Workspace& workspace);
void addNudgeActions(Workspace& workspace);
void addSelectingActions(Workspace& workspace);
void addViewActions(Workspace& workspace);
void addSettingActions(Workspace& workspace);
void addEnvironmentActions(Workspace& workspace);

Rebindings blenderKeys();

/// Enabled while at least `count` nodes are selected.
void addSelectionAction(Workspace& workspace, ActionSpec spec, int count = 1);

/// Runs the command, and makes it what Repeat does.
std::function<void()> repeatable(Workspace& workspace, std::function<void()> command);

} // namespace diorama
