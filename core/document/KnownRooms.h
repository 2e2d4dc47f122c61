// The rooms that this user has entered or hosted on this machine. Both lists have the newest first.
#pragma once

#include "core/net/RoomAddress.h"

namespace diorama {

QList<RoomAddress> recentRooms();
void addRecentRoom(const RoomAddress& room);

/// As the host enters them, by the loopback address.
QList<RoomAddress> hostedRooms();
void addHostedRoom(const RoomAddress& room);

/// Takes it off both lists.
void removeKnownRoom(const QString& storageName);

} // namespace diorama
