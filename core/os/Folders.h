// This user's folders, the same for every one of our programs. Other XDG_* values make another "machine".
// Each call makes the folder if it is missing, open to this user alone, and returns its path.
#pragma once

#include "core/base/Result.h"

namespace diorama {

/// For sockets and locks, which mean nothing after a restart. `name` is a subfolder, such as "rooms".
Result<QString> runtimeFolder(const QString& name);

/// For what must last, such as "journals/studio".
Result<QString> dataFolder(const QString& name);

} // namespace diorama
