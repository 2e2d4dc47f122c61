#include "core/nearby/mdns/ServiceRecords.h"

#include <QMap>
#include <QtEndian>

namespace diorama {
namespace {

/// Shorter than the usual two minutes, so that a room whose host was killed soon leaves the list.
constexpr quint32 recordSeconds = 30;
// With these, all the records fit into one packet on any link.
constexpr qsizetype maxTitleBytes = 160;
constexpr qsizetype maxHostNameBytes = 120;
constexpr qsizetype maxAddresses = 6;

QByteArray cutUtf8(const QString& text, qsizetype maxBytes) {
    const QByteArray bytes = fitToShow(text).toUtf8();
    qsizetype size = std::min(bytes.size(), maxBytes);
    while (size < bytes.size() && (quint8(bytes[size]) & 0xc0) == 0x80) {
        --size;
    }
    return bytes.first(size);
}

QByteArray txtData(const Announcement& announcement) {
    QByteArray data;
    for (const QByteArray& entry :
         QByteArrayList{"txtvers=1", "title=" + cutUtf8(announcement.title, maxTitleBytes),
                        "host=" + cutUtf8(announcement.hostName, maxHostNameBytes),
                        "ask=" + QByteArray::number(announcement.admissionPort),
                        "tag=" + announcement.tag.left(maxRoomTagBytes).toHex()}) {
        data.append(char(entry.size())).append(entry);
    }
    return data;
}

/// Empty if it is malformed. Keys have no case, and the first of two counts.
QMap<QByteArray, QByteArray> txtEntries(QByteArrayView data) {
    QMap<QByteArray, QByteArray> entries;
    while (!data.isEmpty()) {
        const qsizetype size = quint8(data[0]);
        if (size >= data.size()) {
            return {};
        }
        const QByteArray entry = data.sliced(1, size).toByteArray();
        const qsizetype equals = entry.indexOf('=');
        if (const QByteArray key = entry.left(equals).toLower(); equals > 0 && !entries.contains(key)) {
            entries.insert(key, entry.sliced(equals + 1));
        }
        data = data.sliced(1 + size);
    }
    return entries;
}

DnsRecord addressRecord(const DnsName& host, const QHostAddress& address) {
    // The last four bytes of an IPv4 address in this form are the address.
    const Q_IPV6ADDR wide = address.toIPv6Address();
    const QByteArray bytes(reinterpret_cast<const char*>(wide.c), sizeof wide.c);
    const bool isV4 = address.protocol() == QAbstractSocket::IPv4Protocol;
    return {host, isV4 ? DnsType::A : DnsType::Aaaa, isV4 ? bytes.last(4) : bytes, recordSeconds, true};
}

} // namespace

DnsName roomServiceName() {
    return dnsName({"_diorama", "_tcp", "local"});
}

DnsName allServicesName() {
    return dnsName({"_services", "_dns-sd", "_udp", "local"});
}

QList<DnsRecord> serviceRecords(const Announcement& announcement, const QByteArray& id,
                                const QList<QHostAddress>& addresses) {
    const QByteArray label = cutUtf8(announcement.title, maxDnsLabelBytes - 1 - id.size()) + ' ' + id;
    const DnsName instance = char(label.size()) + label + roomServiceName();
    const DnsName host = dnsName({"diorama-" + id, "local"});
    QByteArray srv(srvNumbersBytes, '\0');
    qToBigEndian(announcement.port, srv.data() + 4);
    QList<DnsRecord> records{{allServicesName(), DnsType::Ptr, roomServiceName(), recordSeconds},
                             {roomServiceName(), DnsType::Ptr, instance, recordSeconds},
                             {instance, DnsType::Srv, srv + host, recordSeconds, true},
                             {instance, DnsType::Txt, txtData(announcement), recordSeconds, true}};
    for (const QHostAddress& address : addresses.mid(0, maxAddresses)) {
        records.append(addressRecord(host, address));
    }
    return records;
}

std::optional<Announcement> readAnnouncement(const QByteArray& srv, const QByteArray& txt) {
    const QMap<QByteArray, QByteArray> entries = txtEntries(txt);
    const QByteArray title = entries.value("title");
    const QByteArray hostName = entries.value("host");
    const QByteArray tag = entries.value("tag").toLower();
    bool isNumber = false;
    const Announcement announcement{fitToShow(QString::fromUtf8(title)),
                                    fitToShow(QString::fromUtf8(hostName)),
                                    qFromBigEndian<quint16>(srv.data() + 4),
                                    entries.value("ask", "0").toUShort(&isNumber), QByteArray::fromHex(tag)};
    const bool isGood = entries.value("txtvers") == "1" && title.isValidUtf8() && hostName.isValidUtf8() &&
                        !announcement.title.isEmpty() && !announcement.hostName.isEmpty() &&
                        announcement.port != 0 && isNumber && announcement.tag.toHex() == tag &&
                        announcement.tag.size() <= maxRoomTagBytes;
    return isGood ? std::optional(announcement) : std::nullopt;
}

QHostAddress readAddress(const DnsRecord& record) {
    if (record.type == DnsType::A && record.data.size() == 4) {
        return QHostAddress(qFromBigEndian<quint32>(record.data.data()));
    }
    if (record.type == DnsType::Aaaa && record.data.size() == 16) {
        return QHostAddress(reinterpret_cast<const quint8*>(record.data.data()));
    }
    return {};
}

} // namespace diorama
