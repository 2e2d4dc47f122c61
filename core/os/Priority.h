// For work that must never be in anyone's way.
#pragma once

namespace diorama {

/// The calling thread, and the programs that it starts, give way for the processor and the disk.
void workInBackground();

/// This process ends with the thread that started it, and is the first to go when memory runs out.
void becomeExpendable();

} // namespace diorama
