#include "core/document/FileClaim.h"

#include "core/base/Ids.h"
#include "core/os/BusyFiles.h"
#include "core/os/Folders.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

namespace diorama {

QString idOfFile(const QString& path) {
    return RoomAddress::forFile(path).storageName();
}

QList<RoomAddress> claimedRooms(const QString& fileId) {
    QList<RoomAddress> rooms;
    const auto folder = runtimeFolder("files");
    if (!folder) {
        return rooms;
    }
    for (const QFileInfo& entry :
         QDir(*folder).entryInfoList({fileId + "*.claim"}, QDir::Files, QDir::Time)) {
        QFile claim(entry.filePath());
        claim.open(QIODevice::ReadOnly);
        // One that is empty is still being made.
        const auto room = RoomAddress::parse(QString::fromUtf8(claim.readAll()));
        if (room && FileLock::isHeld(entry.filePath())) {
            rooms.append(*room);
        } else if (room) {
            claim.remove();
        }
    }
    return rooms;
}

FileClaim::FileClaim(const QString& path, const std::optional<RoomAddress>& room)
    : m_room(room.value_or(RoomAddress::untitled())) {
    const auto folder = runtimeFolder("files");
    if (!folder) {
        return;
    }
    // Two windows that open the file in the same moment take turns, but a frozen one holds nobody up.
    constexpr int longestWaitMs = 1000;
    const QString id = idOfFile(path);
    QLockFile turn(*folder + "/" + id + ".turn");
    turn.tryLock(longestWaitMs);
    if (!room) {
        m_room = claimedRooms(id).value(0, m_room);
    }
    if (auto lock = FileLock::tryAcquire(QString("%1/%2-%3.claim").arg(*folder, id, hexOf(randomBits())))) {
        m_lock = std::move(*lock);
        QFile claim(m_lock->path());
        claim.open(QIODevice::WriteOnly);
        claim.write(m_room.toString().toUtf8());
    }
}

FileClaim::~FileClaim() {
    if (m_lock) {
        std::ignore = removeFile(m_lock->path());
    }
}

} // namespace diorama
