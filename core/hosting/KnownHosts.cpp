#include "core/hosting/KnownHosts.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/os/Files.h"
#include "core/os/Folders.h"

#include <QFile>

namespace diorama {
namespace {

constexpr qsizetype maxHostUrls = 8;
constexpr qsizetype maxHeirUrls = 32;

/// Both lists in order, with nothing twice.
QList<QUrl> joined(const QList<QUrl>& newer, const QList<QUrl>& older, qsizetype limit) {
    QList<QUrl> all;
    for (const QUrl& url : newer + older) {
        if (all.size() < limit && !all.contains(url)) {
            all.append(url);
        }
    }
    return all;
}

} // namespace

Result<QString> knownHostsFolder() {
    return dataFolder("hosts");
}

void copyKnownHosts(const RoomAddress& from, const RoomAddress& to) {
    knownHostsFolder().map([&](const QString& folder) {
        QFile::copy(folder + u'/' + from.storageName(), folder + u'/' + to.storageName());
    });
}

KnownHosts::KnownHosts(const RoomAddress& room, bool isKept) : m_link(room.relayUrl()) {
    const QString path = knownHostsFolder()
                             .map([&](const QString& folder) { return folder + u'/' + room.storageName(); })
                             .value_or(QString());
    m_path = isKept ? path : QString();
    m_written = readFile(path, maxHostMessageBytes).value_or(QByteArray());
    const auto readUrl = [this](const Json& authority) {
        QUrl url = m_link;
        url.setAuthority(authority.toString());
        return url;
    };
    readJson(m_written, [&](const Json& json) {
        m_hostName = json["host"].toString();
        m_founder = json["founder"].toList(readUrl).mid(0, maxHostAddresses);
        m_hosts = json["hosts"].toList(readUrl).mid(0, maxHostUrls);
        m_heirs = json["heirs"].toList(readUrl).mid(0, maxHeirUrls);
    });
}

QList<QUrl> KnownHosts::urls() const {
    return joined(m_founder + m_hosts, m_heirs, maxHostAddresses + maxHostUrls + maxHeirUrls);
}

void KnownHosts::noteHost(const HostCard& host) {
    m_hostName = host.name;
    if (host.rank == HostRank::Founder) {
        m_founder = host.urls(m_link);
    } else {
        m_hosts = joined(host.urls(m_link), m_hosts, maxHostUrls);
    }
    write();
}

void KnownHosts::noteHeirs(const QList<HostCard>& heirs) {
    QList<QUrl> urls;
    for (const HostCard& heir : heirs) {
        urls += heir.urls(m_link);
    }
    m_heirs = joined(urls, m_heirs, maxHeirUrls);
    write();
}

void KnownHosts::forget() {
    m_hostName.clear();
    m_founder = m_hosts = m_heirs = {};
    if (!m_path.isEmpty() && !std::exchange(m_written, {}).isEmpty()) {
        m_jobs.run([path = m_path] { QFile::remove(path); });
    }
}

void KnownHosts::write() {
    // An heir's spare port is another one each day.
    QList<QUrl> heirs = m_heirs;
    heirs.removeIf([this](const QUrl& url) { return url.port() != m_link.port(); });

    JsonWriter out;
    const auto writeUrl = [&out](const QUrl& url) { out.text(url.authority()); };
    out.beginObject().name("host").text(m_hostName).name("founder").list(m_founder, writeUrl);
    out.name("hosts").list(m_hosts, writeUrl).name("heirs").list(heirs, writeUrl).endObject();
    if (!m_path.isEmpty() && std::exchange(m_written, out.bytes()) != out.bytes()) {
        m_jobs.run([path = m_path, bytes = m_written] { replaceFile(path, bytes); });
    }
}

} // namespace diorama
