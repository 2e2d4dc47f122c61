// How conflicts enter a Model, and what settling them changes.
#pragma once

#include "core/edit/Edit.h"
#include "core/edit/Model.h"

namespace diorama {

/// Of all that are open, as they are stored.
inline constexpr qsizetype maxConflictBytes = qsizetype{256} << 20;

Result<> checkRoomForConflicts(const Model& model, const QList<Conflict>& more);

/// Gives them ids and lists them for the Submission's author. Returns them with their ids.
QList<Conflict> openConflicts(Model& model, QList<Conflict> conflicts, const Submission& cause);

/// The changes that decide them all in favour of the work that was set aside.
Edit changesForMine(const QList<Conflict>& conflicts);
/// Of the scene after those changes. They cannot change a node that has been deleted since, give it a parent
/// that is gone or inside it, or give it a place among siblings that it has left.
bool hasTakenMine(const Conflict& conflict, const Scene& scene);
QString whyMineWasNotTaken(const Conflict& conflict, const Scene& scene);

} // namespace diorama
