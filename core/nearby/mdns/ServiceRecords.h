// An announcement as the records of a DNS-SD service (RFC 6763) of the type _diorama._tcp.
#pragma once

#include "core/nearby/Announcement.h"
#include "core/nearby/mdns/DnsMessage.h"

namespace diorama {

DnsName roomServiceName();
/// Under which every machine lists the types of service that it has.
DnsName allServicesName();

/// `id` is a few random letters. It is in both the service's name and the host's, so these are nobody else's,
/// not even those of another responder on this machine, and need no probing (RFC 6762, section 8.1).
QList<DnsRecord> serviceRecords(const Announcement& announcement, const QByteArray& id,
                                const QList<QHostAddress>& addresses);

/// From the data of an SRV and a TXT record.
std::optional<Announcement> readAnnouncement(const QByteArray& srv, const QByteArray& txt);
/// Null unless it is an A or AAAA record.
QHostAddress readAddress(const DnsRecord& record);

} // namespace diorama
