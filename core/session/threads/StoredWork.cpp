#include "core/session/threads/StoredWork.h"

#include "core/store/BaselineFiles.h"
#include "core/store/StoredRooms.h"

#include <QHash>

namespace diorama {

StoredWork takeUpStoredWork(const RoomAddress& room, const Person& heir) {
    QStringList otherNames;
    QHash<QString, RoomAddress> addresses;
    for (const StoredRoom& stored : room.secret().isEmpty() ? QList<StoredRoom>() : storedRooms()) {
        const Result<RoomAddress> address = RoomAddress::parse(stored.address);
        if (address && address->isSameRoomAs(room) && stored.storageName != room.storageName()) {
            otherNames.append(stored.storageName);
            addresses.insert(stored.storageName, *address);
        }
    }

    StoredWork work{takeUpOrphans(room.storageName(), heir, room.isPrivate(), otherNames), {}};
    for (const QString& name : std::as_const(work.journals.borrowedFrom)) {
        moveBaselines(name, room.storageName(), room.toString());
    }
    // The editor's own secrets are all longer.
    constexpr qsizetype shortestUniqueSecret = 20;
    if (work.journals.isAllBorrowed && room.secret().size() < shortestUniqueSecret) {
        work.lender = addresses.value(work.journals.borrowedFrom.first());
    }
    return work;
}

} // namespace diorama
