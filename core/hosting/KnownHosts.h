// Where a room has been hosted, and where its heirs would host it. It is kept on disk for each link, so that
// members find each other on another day, also where the network passes no announcements.
#pragma once

#include "core/base/JobRunner.h"
#include "core/hosting/HostMessage.h"
#include "core/net/RoomAddress.h"

namespace diorama {

/// It has a file for each link, named by `RoomAddress::storageName`.
Result<QString> knownHostsFolder();

/// For a room that moves to another secret, and is hosted where it was.
void copyKnownHosts(const RoomAddress& from, const RoomAddress& to);

class KnownHosts {
public:
    /// Reads what is kept. Without `isKept` it writes nothing.
    KnownHosts(const RoomAddress& room, bool isKept);

    /// Whether the link has never led to a hosted room.
    bool isEmpty() const { return m_hostName.isEmpty() && m_founder.isEmpty() && m_hosts.isEmpty(); }
    const QString& lastHostName() const { return m_hostName; }
    /// The likeliest first.
    QList<QUrl> urls() const;

    void noteHost(const HostCard& host);
    void noteHeirs(const QList<HostCard>& heirs);
    void forget();

private:
    void write();

    const QUrl m_link;
    /// Empty if nothing is written.
    QString m_path;
    QByteArray m_written;
    QString m_hostName;
    QList<QUrl> m_founder;
    /// These two have the newest first.
    QList<QUrl> m_hosts;
    QList<QUrl> m_heirs;
    JobRunner m_jobs;
};

} // namespace diorama
