#include "core/document/Preferences.h"

#include "core/base/Text.h"
#include "core/edit/EditId.h"
#include "core/os/Folders.h"

#include <QDir>

namespace diorama {
namespace {

// Links hold secrets, so they lie in a folder that only this user can read.
QSettings roomLists() {
    const auto path = dataFolder("editor").map([](const QString& folder) { return folder + "/rooms.ini"; });
    return {path.value_or(QString()), QSettings::IniFormat};
}

void moveToFront(QSettings store, const QString& key, const QString& entry, qsizetype limit) {
    QStringList entries = store.value(key).toStringList();
    entries.removeAll(entry);
    entries.prepend(entry);
    store.setValue(key, entries.mid(0, limit));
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

QSettings preferences() {
    return QSettings("diorama", "editor");
}

QString personName() {
    QString login = qEnvironmentVariable("USER", QDir::home().dirName());
    login = login.isEmpty() ? Text::tr("Guest") : login.first(1).toUpper() + login.sliced(1);
    return preferences().value("name", login).toString().left(maxPersonNameLength);
}

void setPersonName(const QString& name) {
    preferences().setValue("name", name);
}

QStringList recentFiles() {
    return preferences().value("recentFiles").toStringList();
}

void addRecentFile(const QString& path) {
    moveToFront(preferences(), "recentFiles", path, maxRecentEntries);
}

void clearRecentFiles() {
    preferences().remove("recentFiles");
}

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

void removeRecentRoom(const QString& storageName) {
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
