// Tells this user's other windows that a file is open, and in which room, so that they enter the same one.
#pragma once

#include "core/net/RoomAddress.h"
#include "core/os/FileLock.h"

#include <optional>

namespace diorama {

/// The same for every way of spelling the path, and safe as a file name.
QString idOfFile(const QString& path);

class FileClaim {
public:
    /// With no room, it takes the one in which the file is open, or else a fresh private one.
    explicit FileClaim(const QString& path, const std::optional<RoomAddress>& room = {});
    ~FileClaim();

    const RoomAddress& room() const { return m_room; }

private:
    RoomAddress m_room;
    /// Without a runtime folder there is none, and no room on this machine either.
    std::optional<FileLock> m_lock;
};

/// Every room in which a window has a file open; with an id, that file.
QList<RoomAddress> claimedRooms(const QString& fileId = {});

} // namespace diorama
