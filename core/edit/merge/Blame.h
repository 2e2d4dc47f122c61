// Finds out who made the room's half of a conflict.
#pragma once

#include "core/edit/Model.h"

namespace diorama {

/// Sets each conflict's `otherAuthor`. `ours` is the scene of the room's head, and `known` what the other
/// side had seen.
void nameOtherAuthors(QList<Conflict>& conflicts, const Model& room, const Scene& ours, const Seen& known);

} // namespace diorama
