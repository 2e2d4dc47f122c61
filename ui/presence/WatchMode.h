// A window that only watches: which of its actions go on working, and the way back to editing.
#pragma once

namespace diorama {

class PresenceTracker;

/// Adds the action `people.watch` to the workspace's.
void provideWatching(PresenceTracker& presenceTracker);

} // namespace diorama
