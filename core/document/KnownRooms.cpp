#include "core/document/KnownRooms.h"

#include "core/document/RecentList.h"
#include "core/os/Folders.h"

namespace diorama {
namespace {

// Links hold secrets, so they lie in a folder that only this user can read.
QSettings roomLists() {
    const auto path = dataFolder("editor").map([](const QString& folder) { return folder + "/rooms.ini"; });
    return {path.value_or(QString()), QSettings::IniFormat};
}

QList<RoomAddress> roomsUnder(const QString& key) {
    QList<RoomAddress> rooms;
    for (const QString& text : roomLists().value(key).toStringList()) {
        if (const auto room = RoomAddress::parse(text)) {
            rooms.append(*room);
        }
    }
    return rooms;
}

} // namespace

QList<RoomAddress> recentRooms() {
    return roomsUnder("recent");
}

void addRecentRoom(const RoomAddress& room) {
    moveToFront(roomLists(), "recent", room.toString(), maxRecentEntries);
}

QList<RoomAddress> hostedRooms() {
    return roomsUnder("hosted");
}

void addHostedRoom(const RoomAddress& room) {
    constexpr qsizetype maxHostedRooms = 1000;
    moveToFront(roomLists(), "hosted", room.toString(), maxHostedRooms);
}

void removeKnownRoom(const QString& storageName) {
    for (const QString key : {"recent", "hosted"}) {
        QStringList kept;
        for (const RoomAddress& room : roomsUnder(key)) {
            if (room.storageName() != storageName) {
                kept.append(room.toString());
            }
        }
        roomLists().setValue(key, kept);
    }
}

} // namespace diorama
