// One instance's place in a room on this machine: a lock that says it is there, and a socket file beside it.
// The endpoints of all rooms share a folder, so there is no room folder to make or remove in a race.
#pragma once

#include "core/base/Ids.h"
#include "core/os/FileLock.h"

#include <QList>

#include <memory>

namespace diorama {

class LocalEndpoint {
public:
    /// `room` is safe as a file name. `listedName` is for `openLocalRooms`; empty keeps the room unlisted.
    static Result<std::unique_ptr<LocalEndpoint>> take(const QString& room, const QString& listedName,
                                                       PeerId self);

    LocalEndpoint(QString folder, QString room, FileLock lock);
    ~LocalEndpoint();

    /// False once its files have been removed.
    bool isInPlace() const;
    QString socketPath(PeerId peer) const;
    /// Everyone who holds an endpoint in this room, this instance included unless its files were taken away.
    QList<PeerId> occupants() const;

private:
    QString m_folder;
    QString m_room;
    FileLock m_lock;
};

/// Removes the files that killed instances left, in any room.
void clearAbandonedEndpoints();

} // namespace diorama
