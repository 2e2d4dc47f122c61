#include "core/document/KnownRooms.h"

#include "core/document/RecentList.h"
#include "core/hosting/KnownHosts.h"
#include "core/os/Folders.h"
#include "core/store/StoredRooms.h"
#include "core/store/journal/JournalFiles.h"

#include <QDir>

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

template <typename Test>
void removeRoomsUnder(const QString& key, Test isRemoved) {
    QStringList kept;
    for (const RoomAddress& room : roomsUnder(key)) {
        if (!isRemoved(room)) {
            kept.append(room.toString());
        }
    }
    roomLists().setValue(key, kept);
}

bool isStored(const QString& storageName) {
    return std::ranges::count(storedRooms(), storageName, &StoredRoom::storageName) > 0;
}

/// Stored, or open in a window or a script.
bool isKeptByAnyAddress(const RoomAddress& room) {
    const Result<QString> journals = JournalFiles::folderOf();
    const QDir folder(journals.value_or(QString()));
    for (const QString& name :
         journals ? folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot) : QStringList()) {
        for (const JournalFiles& files : JournalFiles::listIn(folder.filePath(name))) {
            const Result<RoomAddress> address = RoomAddress::parse(files.readNote().address);
            if (address && address->isSameRoomAs(room)) {
                return true;
            }
        }
    }
    return false;
}

void noteOwnAddress(const QString& host) {
    constexpr qsizetype maxOwnAddresses = 64;
    moveToFront(roomLists(), "ownAddresses", host, maxOwnAddresses);
}

} // namespace

QList<RoomAddress> recentRooms() {
    return roomsUnder("recent");
}

void addRecentRoom(const RoomAddress& room) {
    removeRoomsUnder("recent", [&](const RoomAddress& other) {
        const bool isOutdated = other.secret() != room.secret() || !isStored(other.storageName());
        return other == room || (other.isSameRoomAs(room) && isOutdated);
    });
    moveToFront(roomLists(), "recent", room.toString(), maxRecentEntries);
}

QList<RoomAddress> hostedRooms() {
    return roomsUnder("hosted");
}

void addHostedRoom(const RoomAddress& room) {
    constexpr qsizetype maxHostedRooms = 1000;
    QUrl loopback = room.relayUrl();
    loopback.setHost("127.0.0.1");
    moveToFront(roomLists(), "hosted", room.movedTo(loopback).toString(), maxHostedRooms);
    for (const OwnAddress& own : addressesForGuests()) {
        noteOwnAddress(own.address.toString());
    }
    noteOwnAddress(room.relayUrl().host());
}

bool isFoundedHere(const RoomAddress& room) {
    const auto isIt = [&](const RoomAddress& hosted) {
        return hosted.movedTo(room.relayUrl()) == room && hosted.relayUrl().port() == room.relayUrl().port();
    };
    const QString host = room.relayUrl().host();
    return std::ranges::any_of(hostedRooms(), isIt) &&
           (isThisMachine(host) || roomLists().value("ownAddresses").toStringList().contains(host));
}

std::optional<RoomAddress> asFoundedHere(const RoomAddress& room) {
    const QList<RoomAddress> hosted = hostedRooms();
    const auto same = std::ranges::find_if(hosted, std::bind_front(&RoomAddress::isSameRoomAs, room));
    return same == hosted.end() ? std::nullopt
                                : std::optional(same->withSecret(room.secret()).value_or(*same));
}

bool isKeptUnlisted(const RoomAddress& room) {
    return std::ranges::any_of(roomsUnder("unlisted"), std::bind_front(&RoomAddress::isSameRoomAs, room));
}

void setKeptUnlisted(const RoomAddress& room, bool isUnlisted) {
    constexpr qsizetype maxUnlistedRooms = 1000;
    removeRoomsUnder("unlisted", std::bind_front(&RoomAddress::isSameRoomAs, room));
    if (isUnlisted) {
        moveToFront(roomLists(), "unlisted", room.toString(), maxUnlistedRooms);
    }
}

std::optional<OwnAddress> addressForLinks() {
    const QList<OwnAddress> all = addressesForGuests();
    const QString interface = roomLists().value("linkInterface").toString();
    const QHostAddress address(roomLists().value("linkAddress").toString());
    // An interface's address may be another one tomorrow.
    const auto likeness = [&](const OwnAddress& own) {
        const bool isOnIt = own.interface == interface;
        return std::tuple(isOnIt, own.address == address,
                          isOnIt && own.address.protocol() == address.protocol());
    };
    return all.isEmpty() ? std::nullopt : std::optional(std::ranges::max(all, {}, likeness));
}

void chooseAddressForLinks(const OwnAddress& address) {
    // Whoever goes back to the likeliest wants the likeliest on the next network too.
    const bool isUsual = addressesForGuests().value(0) == address;
    roomLists().setValue("linkInterface", isUsual ? QString() : address.interface);
    roomLists().setValue("linkAddress", isUsual ? QString() : address.address.toString());
}

void removeKnownRoom(const RoomAddress& room) {
    removeRoomsUnder("recent", [&](const RoomAddress& other) { return other == room; });
    if (!isKeptByAnyAddress(room)) {
        for (const char* key : {"recent", "hosted", "unlisted"}) {
            removeRoomsUnder(key, std::bind_front(&RoomAddress::isSameRoomAs, room));
        }
    }
    knownHostsFolder().map([&](const QString& folder) { QDir(folder).remove(room.storageName()); });
}

void pruneKnownHosts(const QDateTime& now) {
    knownHostsFolder().map([&](const QString& folder) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
            if (file.lastModified().addDays(storedRoomDays) < now && !isStored(file.fileName())) {
                QFile::remove(file.filePath());
            }
        }
    });
}

} // namespace diorama
