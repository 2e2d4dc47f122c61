// Announces some records on one network, and answers questions about them. It has no socket or clock.
#pragma once

#include "core/nearby/mdns/DnsMessage.h"
#include "core/nearby/mdns/Network.h"

#include <QRandomGenerator>

namespace diorama {

/// However many ask, it multicasts once a second at most (RFC 6762, section 6).
class MdnsResponder {
public:
    explicit MdnsResponder(quint32 seed) : m_random(seed) {}

    /// Announces them, and takes back those that it had before and are not among them.
    void setRecords(const QList<DnsRecord>& records, MdnsTime now);
    void hear(const DnsMessage& message, MdnsTime now);
    /// What to send straight back to a plain resolver, which asks from another port than 5353 (section 6.7).
    std::optional<DnsMessage> answerDirectly(const DnsMessage& query, MdnsTime now);

    /// When `advance` next has something to multicast.
    std::optional<MdnsTime> due() const;
    std::optional<DnsMessage> advance(MdnsTime now);
    /// Takes back all the records.
    DnsMessage goodbye() const;

private:
    QList<DnsRecord> answersTo(const DnsMessage& query) const;
    /// By someone else. Saying them again keeps them in the caches (section 6.6).
    QList<DnsRecord> wronglyTakenBack(const DnsMessage& response) const;
    DnsMessage responseWith(const QList<DnsRecord>& answers) const;

    QRandomGenerator m_random;
    QList<DnsRecord> m_records;
    QList<DnsRecord> m_withdrawn;
    QList<DnsRecord> m_asked;
    MdnsTime m_answerAt{};
    QList<MdnsTime> m_announceAt;
    MdnsTime m_quietUntil = MdnsTime::min();
    MdnsTime m_directlyQuietUntil = MdnsTime::min();
};

} // namespace diorama
