// The rooms that this machine keeps, as told by the journals that no running instance holds.
#pragma once

#include "core/base/Result.h"

#include <QDateTime>
#include <QList>

namespace diorama {

/// A room is pruned once it has not been entered for this long, but only if its scene is empty. A saved one
/// stays, since its file holds no history or checkpoints, and may itself be gone.
inline constexpr int storedRoomDays = 90;

struct StoredRoom {
    /// `RoomAddress::storageName`.
    QString storageName;
    /// For `RoomAddress::parse`. It may hold a secret.
    QString address;
    /// The file that its scene was last opened from or saved to, if any.
    QString file;
    QDateTime lastUsed;
    qsizetype nodes = 0;
    bool hasUnsavedWork = false;
    /// An instance died in it with unsaved work, and none is in it now. To recover that work, enter the room.
    bool needsRecovery = false;
};

/// The most recently used first. It reads only a small note for each journal.
QList<StoredRoom> storedRooms();

/// Deletes what is stored for the room, except by instances that are still in it.
Result<> forgetRoom(const QString& storageName);

/// Keeps the room, but stops offering its recovery.
void declineRecovery(const QString& storageName);

void pruneStoredRooms(const QDateTime& now);

} // namespace diorama
