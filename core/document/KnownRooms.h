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
/// `room` may be by any address of this machine.
void addHostedRoom(const RoomAddress& room);
/// Whether the link is to one of those, by an address that this machine has, or had while it hosted. A room
/// is stored under the address by which it was last entered, and that may be yesterday's.
bool isFoundedHere(const RoomAddress& room);
/// The same room as its founder enters it, if that is this user. `room` may be by anyone's address, and
/// by a secret that it has moved to since.
std::optional<RoomAddress> asFoundedHere(const RoomAddress& room);

/// Whether the room's host, when last heard, kept it off the network's list. It holds for all its addresses.
bool isKeptUnlisted(const RoomAddress& room);
void setKeptUnlisted(const RoomAddress& room, bool isUnlisted);

/// Which of this machine's addresses its links name: one on the interface that the person chose while there
/// is one, and otherwise the likeliest. Nothing if the machine is on no network.
std::optional<OwnAddress> addressForLinks();
void chooseAddressForLinks(const OwnAddress& address);

/// For an address whose journals have been deleted. Unless the room is still kept under another address, its
/// secret is forgotten too, so that hosting that name again shuts the old guests out.
void removeKnownRoom(const RoomAddress& room);
/// Forgets who has hosted the rooms that are no longer stored.
void pruneKnownHosts(const QDateTime& now);

} // namespace diorama
