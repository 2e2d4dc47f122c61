// The records that were heard on one network, for as long as they hold (RFC 6762, section 10).
#pragma once

#include "core/nearby/mdns/DnsMessage.h"
#include "core/nearby/mdns/Network.h"

#include <map>

namespace diorama {

inline constexpr int maxCachedRecords = 2000;
/// So that one machine cannot crowd out the others.
inline constexpr int maxCachedRecordsPerSender = 100;

struct CachedRecord {
    DnsRecord record;
    QHostAddress sender;
    MdnsTime heardAt{};
    MdnsTime endsAt{};

    /// When that many hundredths of its life are over.
    MdnsTime at(int percent) const { return heardAt + (endsAt - heardAt) * percent / 100; }
};

class RecordCache {
public:
    /// Returns whether it is news. Beyond the limits it is left out.
    bool add(const DnsRecord& record, const QHostAddress& sender, MdnsTime now);
    void expire(MdnsTime now);

    /// The one that was heard last comes last.
    QList<CachedRecord> find(const DnsName& name, DnsType type) const;
    /// The next time after `now` at which a record ends, or should be asked for again.
    MdnsTime nextEvent(MdnsTime now) const;

private:
    std::map<std::pair<DnsName, DnsType>, QList<CachedRecord>> m_records;
    QHash<QHostAddress, int> m_countBySender;
    int m_count = 0;
};

} // namespace diorama
