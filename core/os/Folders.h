// This user's folders, the same for every one of our programs. Another XDG_DATA_HOME together with another
// XDG_RUNTIME_DIR makes another "machine".
// Each call makes the folder if it is missing, open to this user alone, and returns its path.
#pragma once

#include "core/base/Result.h"

namespace diorama {

/// For sockets and locks, which mean nothing after a restart. `name` is a subfolder, such as "rooms".
/// Programs that share a data folder share this one too, though cron and ssh give them another
/// XDG_RUNTIME_DIR or none: the first notes its own in the data folder, and the rest use that while it
/// exists.
Result<QString> runtimeFolder(const QString& name);

/// For what must last, such as "journals/studio".
Result<QString> dataFolder(const QString& name);

/// For what this machine's programs share through locks, mapped files or sockets, and can make again if it is
/// lost. It is `dataFolder(name)` if that is on this machine. Otherwise it is a folder of this user's on this
/// machine's disk, which belongs to that data folder alone.
Result<QString> machineFolder(const QString& name);

} // namespace diorama
