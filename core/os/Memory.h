#pragma once

namespace diorama {

/// Gives what a large job has freed back to the system. It takes some milliseconds.
void returnFreeMemory();

} // namespace diorama
