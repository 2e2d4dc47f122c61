// A window that only watches: which of its actions go on working, and the way back to editing.
#pragma once

namespace diorama {

class Gathering;

/// Adds the action `people.watch` to the workspace's.
void provideWatching(Gathering& gathering);

} // namespace diorama
