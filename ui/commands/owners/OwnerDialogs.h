// An owner's dialogs. They list all whom the room knows, also those who are away.
#pragma once

#include "core/edit/rules/Ruling.h"

class QWidget;

namespace diorama {

class Workspace;

/// It asks first before it makes someone an owner.
void chooseRole(Workspace& workspace, const PublicKey& person, RoomRole role);
void askForRoles(Workspace& workspace, QWidget* window);
/// Locks or unlocks what is selected.
void askWhoMayChange(Workspace& workspace, QWidget* window);

} // namespace diorama
