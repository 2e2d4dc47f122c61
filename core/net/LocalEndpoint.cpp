#include "core/net/LocalEndpoint.h"

#include "core/net/RoomAddress.h"
#include "core/os/BusyFiles.h"
#include "core/os/Folders.h"

#include <QDateTime>
#include <QDir>

namespace diorama {
namespace {

constexpr qint64 maxSecondsToTakeEndpoint = 60;

Result<QString> endpointsFolder() {
    return runtimeFolder("seats");
}

QString endpointName(const QString& room, PeerId peer) {
    return room + u'.' + toHex(peer);
}

QFileInfoList endpointLocks(const QString& folder, const QString& room = "*") {
    return QDir(folder).entryInfoList({room + ".*.lock"}, QDir::Files, QDir::Unsorted);
}

QFileInfoList allEndpointLocks() {
    const auto folder = endpointsFolder();
    return folder ? endpointLocks(*folder) : QFileInfoList();
}

} // namespace

Result<std::unique_ptr<LocalEndpoint>> LocalEndpoint::take(const QString& room, const QString& listedName,
                                                           PeerId self) {
    const auto folder = endpointsFolder();
    if (!folder) {
        return failure(folder.error());
    }
    auto lock = FileLock::tryAcquire(*folder + u'/' + endpointName(room, self) + ".lock");
    if (!lock) {
        return failure(lock.error());
    }
    // The room works without its name, which only the list of open rooms needs.
    if (QFile file(lock->path()); file.open(QFile::WriteOnly)) {
        file.write(listedName.toUtf8());
    }
    return std::make_unique<LocalEndpoint>(*folder, room, std::move(*lock));
}

LocalEndpoint::LocalEndpoint(QString folder, QString room, FileLock lock)
    : m_folder(std::move(folder)), m_room(std::move(room)), m_lock(std::move(lock)) {}

LocalEndpoint::~LocalEndpoint() {
    std::ignore = removeFile(m_lock.path());
}

bool LocalEndpoint::isInPlace() const {
    return QFileInfo::exists(m_lock.path());
}

QString LocalEndpoint::socketPath(PeerId peer) const {
    return m_folder + u'/' + endpointName(m_room, peer);
}

QList<PeerId> LocalEndpoint::occupants() const {
    QList<PeerId> peers;
    for (const QFileInfo& lock : endpointLocks(m_folder, m_room)) {
        const auto peer = fromHex<PeerId>(lock.fileName().section(u'.', 1, 1));
        if (peer && FileLock::isHeld(lock.filePath())) {
            peers.append(*peer);
        }
    }
    return peers;
}

void clearAbandonedEndpoints() {
    for (const QFileInfo& lock : allEndpointLocks()) {
        // A lock file is free for an instant after it is made. Its socket comes only once it is held.
        const QString socket = lock.dir().filePath(lock.completeBaseName());
        const bool wasTaken =
            QFileInfo::exists(socket) ||
            lock.lastModified().secsTo(QDateTime::currentDateTimeUtc()) > maxSecondsToTakeEndpoint;
        if (wasTaken && !FileLock::isHeld(lock.filePath())) {
            QFile::remove(socket);
            QFile::remove(lock.filePath());
        }
    }
}

QStringList openLocalRooms() {
    constexpr qint64 maxNameBytes = 4 * maxRoomNameLength;
    QStringList names;
    for (const QFileInfo& lock : allEndpointLocks()) {
        if (QFile file(lock.filePath()); FileLock::isHeld(lock.filePath()) && file.open(QFile::ReadOnly)) {
            names.append(QString::fromUtf8(file.read(maxNameBytes)));
        }
    }
    names.removeAll(QString());
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace diorama
