#include "core/store/StoredRooms.h"

#include "core/store/journal/JournalFiles.h"

#include <QDir>

namespace diorama {
namespace {

QList<JournalFiles> journalsOf(const QString& storageName) {
    const Result<QString> rooms = JournalFiles::folderOf();
    return rooms ? JournalFiles::listIn(*rooms + '/' + storageName) : QList<JournalFiles>();
}

QStringList storageNames() {
    const Result<QString> rooms = JournalFiles::folderOf();
    return rooms ? QDir(*rooms).entryList(QDir::Dirs | QDir::NoDotAndDotDot) : QStringList();
}

std::optional<StoredRoom> describeRoom(const QString& storageName) {
    std::optional<StoredRoom> room;
    bool isOccupied = false;
    for (const JournalFiles& files : journalsOf(storageName)) {
        if (files.isInUse()) {
            isOccupied = true;
            continue;
        }
        const JournalNote note = files.readNote();
        if (!room || room->address.isEmpty()) {
            room = {storageName,         note.address, note.file,
                    files.lastWritten(), note.nodes,   room && room->hasUnsavedWork};
        }
        room->hasUnsavedWork |= note.hasUnsavedWork;
        room->needsRecovery |= note.hasUnsavedWork && !note.isClosed && !note.address.isEmpty();
    }
    if (room && isOccupied) {
        room->needsRecovery = false;
    }
    return room;
}

} // namespace

QList<StoredRoom> storedRooms() {
    QList<StoredRoom> rooms;
    for (const QString& storageName : storageNames()) {
        if (const std::optional<StoredRoom> room = describeRoom(storageName)) {
            rooms.append(*room);
        }
    }
    std::ranges::sort(rooms, std::greater(), &StoredRoom::lastUsed);
    return rooms;
}

Result<> forgetRoom(const QString& storageName) {
    for (const JournalFiles& files : journalsOf(storageName)) {
        if (files.isInUse()) {
            continue;
        }
        if (Result<> removed = files.lock().and_then([&](const FileLock&) { return files.remove(); });
            !removed) {
            return removed;
        }
    }
    return {};
}

void declineRecovery(const QString& storageName) {
    for (const JournalFiles& files : journalsOf(storageName)) {
        const Result<FileLock> lock = files.lock();
        if (JournalNote note = files.readNote(); lock && !note.address.isEmpty()) {
            note.isClosed = true;
            files.writeNote(note);
        }
    }
}

void pruneStoredRooms(const QDateTime& now) {
    const QDateTime limit = now.addDays(-storedRoomDays);
    for (const StoredRoom& room : storedRooms()) {
        // The count of nodes may be a second old, and so does not decide by itself.
        if (room.nodes == 0 && room.file.isEmpty() && !room.hasUnsavedWork && room.lastUsed < limit) {
            forgetRoom(room.storageName);
        }
    }
    // Only an empty folder can be removed so. A new one may be about to get its first journal.
    const QDir rooms(JournalFiles::folderOf().value_or(QString()));
    for (const QString& storageName : storageNames()) {
        if (QFileInfo(rooms.filePath(storageName)).lastModified() < now.addDays(-1)) {
            rooms.rmdir(storageName);
        }
    }
}

} // namespace diorama
