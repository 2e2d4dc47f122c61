// For work that must never be in anyone's way.
#pragma once

namespace diorama {

/// The calling thread gives way for the processor. On Linux it does so for the disk too, and so do the
/// programs that it starts.
void workInBackground();

/// This process ends with the program that started it. On Linux it ends with the very thread, and is the
/// first to go when memory runs out.
void becomeExpendable();

} // namespace diorama
