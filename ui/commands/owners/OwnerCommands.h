// What an owner can do from a window: the menu's actions, and the items about one person or one step.
#pragma once

#include "core/edit/EditId.h"
#include "core/edit/rules/Ruling.h"

class QMenu;
class QWidget;

namespace diorama {

class Workspace;

void addOwnerActions(Workspace& workspace, QWidget* window);

/// These two add nothing for someone who is no owner.
void addPersonItems(QMenu& menu, Workspace& workspace, const PublicKey& person);
void addStepItems(QMenu& menu, Workspace& workspace, StepId step);

} // namespace diorama
