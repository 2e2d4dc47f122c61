// The files that a session leaves for people to look at, in the `recovery` folder of our data.
#pragma once

#include "core/session/SessionStatus.h"
#include "core/session/participant/DriftWatch.h"

namespace diorama {

/// These two return the scene file's path, or nothing if it cannot be written.
QString keepSceneBefore(EditId merge, const Model& own);
/// For a Model that cannot go into its room. It is also stored whole, as an untitled scene with unsaved work,
/// which the editor lists and offers as a recovery.
QString keepApart(const Model& own);
void removeSceneBefore(EditId merge);

/// One for each merge that they came from.
QList<MergeReport> reportsOf(const QList<OpenConflict>& conflicts);

/// Writes the report with the scene beside it, and returns what to tell the user.
Notice fileDriftReport(const DriftReport& report);

} // namespace diorama
