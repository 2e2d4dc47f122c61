// Small questions about the rules of a window's room. In a room of equals the answer is always no.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

class Workspace;

bool ownsRoom(const Workspace& workspace);
/// By their role, and not by their own choice.
bool isHeldToWatching(const Workspace& workspace);
bool isUndoOwnOnly(const Workspace& workspace);
/// Whether it only writes, changes or deletes notes.
bool isAboutNotes(const Scene& scene, const Edit& edit);

QString roleInWords(RoomRole role);

} // namespace diorama
