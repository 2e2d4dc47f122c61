// The rooms that this user has entered or hosted on this machine. Both lists have the newest first.
#pragma once

#include "core/net/OwnAddresses.h"
#include "core/net/RoomAddress.h"

class QDateTime;

namespace diorama {

QList<RoomAddress> recentRooms();
/// It takes the place of the same room's other addresses, unless one of them is still stored by itself.
void addRecentRoom(const RoomAddress& room);

/// As the host enters them, by the loopback address.
QList<RoomAddress> hostedRooms();
void addHostedRoom(const RoomAddress& room);
/// Whether the link leads to one of those, by any of this machine's addresses.
bool isFoundedHere(const RoomAddress& room);

/// Which of this machine's addresses its links name: one on the interface that the person chose while there
/// is one, and otherwise the likeliest. Nothing if the machine is on no network.
std::optional<OwnAddress> addressForLinks();
void chooseAddressForLinks(const OwnAddress& address);

/// Takes it off both lists, and forgets who has hosted it.
void removeKnownRoom(const QString& storageName);
/// Forgets who has hosted the rooms that are no longer stored.
void pruneKnownHosts(const QDateTime& now);

} // namespace diorama
