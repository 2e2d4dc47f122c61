// Finds out who made each half of a conflict.
#pragma once

#include "core/edit/Model.h"

namespace diorama {

/// Sets each conflict's `otherAuthor`. `ours` is the scene of the room's head, and `known` what the other
/// side had seen.
void nameOtherAuthors(QList<Conflict>& conflicts, const Model& room, const Scene& ours, const Seen& known);

/// For each conflict, the author of the newcomer's latest step that changed what was set aside, if there is
/// one. `joined` has the newcomer's steps, which are those that are not in `room`.
QList<std::optional<PersonId>> authorsOfSetAside(const QList<Conflict>& conflicts, const History& joined,
                                                 const Seen& room);

} // namespace diorama
