// Waits for what another thread or process will do, without depending on how long it takes.
#pragma once

#include <functional>

namespace diorama::test {

/// Runs the event loop until `isDone`, or gives up after far longer than anything takes.
bool eventually(const std::function<bool()>& isDone);

} // namespace diorama::test
