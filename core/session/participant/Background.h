// How the session gets slow work done without falling silent.
#pragma once

#include <QLoggingCategory>

#include <functional>

namespace diorama {

/// Runs on the session's thread once its job is done, and not at all if the session has ended by then.
using Continuation = std::function<void()>;
/// Runs on another thread, so it reads only what it has copied.
using Job = std::function<Continuation()>;
using Background = std::function<void(Job)>;

Q_DECLARE_LOGGING_CATEGORY(sessionLog)

} // namespace diorama
