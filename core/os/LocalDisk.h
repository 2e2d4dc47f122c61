// Telling this machine's own disks from a server's. `machineFolder` builds on this.
#pragma once

#include <QString>

namespace diorama {

/// Whether the folder is known to be this machine's alone, and mapped files and sockets work in it.
bool isOnLocalDisk(const QString& folder);

/// A folder for this user alone among the system's temporary files that outlast a restart. Empty if it cannot
/// be had.
QString lastingTemporaryRoot();

} // namespace diorama
