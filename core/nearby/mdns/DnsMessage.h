// DNS messages (RFC 1035) as multicast DNS uses them (RFC 6762, section 18).
#pragma once

#include <QByteArrayList>

#include <optional>

namespace diorama {

inline constexpr qsizetype maxDnsMessageBytes = 9000;
inline constexpr qsizetype maxDnsLabelBytes = 63;

enum class DnsType : quint16 { A = 1, Ptr = 12, Txt = 16, Aaaa = 28, Srv = 33, Nsec = 47, Any = 255 };

/// A name as it is sent when not compressed: each label after its length, and then a zero.
using DnsName = QByteArray;

DnsName dnsName(const QByteArrayList& labels);
bool isSameName(const DnsName& one, const DnsName& other);
/// Without its first label.
DnsName parentName(const DnsName& name);

struct DnsQuestion {
    DnsName name;
    DnsType type = DnsType::Any;

    bool operator==(const DnsQuestion&) const = default;
};

struct DnsRecord {
    DnsName name;
    DnsType type = DnsType::Any;
    /// The name in a PTR or SRV record is not compressed here.
    QByteArray data;
    /// How long it holds. Zero takes it back.
    quint32 seconds = 0;
    /// The cache-flush bit: it replaces older records of its name and type.
    bool isUnique = false;

    bool saysTheSameAs(const DnsRecord& other) const;
    bool operator==(const DnsRecord&) const = default;
};

/// Priority, weight and port, which come before the name in an SRV record.
inline constexpr qsizetype srvNumbersBytes = 6;

struct DnsMessage {
    quint16 id = 0;
    bool isResponse = false;
    QList<DnsQuestion> questions;
    /// In a query, the answers that the asker knows already.
    QList<DnsRecord> answers;
    QList<DnsRecord> additionals;

    bool operator==(const DnsMessage&) const = default;
};

/// Nothing if it is malformed, or no standard query or response. Other classes than Internet are left out.
std::optional<DnsMessage> readDnsMessage(QByteArrayView bytes);
QByteArray writeDnsMessage(const DnsMessage& message);

} // namespace diorama
