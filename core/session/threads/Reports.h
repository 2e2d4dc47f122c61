// The files that a session leaves for people to look at, in the `recovery` folder of our data.
#pragma once

#include "core/session/SessionStatus.h"
#include "core/session/participant/DriftWatch.h"

namespace diorama {

/// Returns the scene file's path, or nothing if it cannot be written.
QString keepForRecovery(const Scene& scene);

/// Writes the report with the scene beside it, and returns what to tell the user.
Notice fileDriftReport(const DriftReport& report);

} // namespace diorama
