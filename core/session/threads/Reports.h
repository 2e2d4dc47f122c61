// The files that a session leaves for people to look at, in the `recovery` folder of our data.
#pragma once

#include "core/net/RoomAddress.h"
#include "core/session/SessionStatus.h"
#include "core/session/participant/DriftWatch.h"

namespace diorama {

class Journal;

/// These two return the scene file's path, or nothing if it cannot be written.
QString keepSceneBefore(EditId merge, const Model& own);
/// For a Model that cannot go into its room. It is also stored whole, as an untitled scene with unsaved work,
/// which the editor lists and offers as a recovery.
/// If the disk does not take it, `journal` is made to keep what it has until the disk does.
QString keepApart(const Model& own, Journal& journal, const RoomAddress& room = RoomAddress::untitled());
void removeSceneBefore(EditId merge);

/// One for each merge that they came from.
QList<MergeReport> reportsOf(const QList<OpenConflict>& conflicts);

/// Writes a JSON report whose name begins with `occasion`, and returns its path.
Result<QString> fileReport(const QString& occasion, QByteArrayView json);

/// Writes the report with the scene beside it, and returns what to tell the user.
Notice fileDriftReport(const DriftReport& report);

} // namespace diorama
