#include "core/nearby/mdns/RecordCache.h"

namespace diorama {
namespace {

using namespace std::chrono_literals;

/// Whatever a record claims, so that what is no longer there does not stay for days.
constexpr MdnsTime longestLife = 120s;
/// A record that is taken back or replaced lasts this much longer, in case it is still someone's.
constexpr MdnsTime grace = 1s;

void endSoon(CachedRecord& cached, MdnsTime now) {
    cached.endsAt = std::min(cached.endsAt, now + grace);
    cached.record.seconds = 0;
}

} // namespace

bool RecordCache::add(const DnsRecord& record, const QHostAddress& sender, MdnsTime now) {
    const std::pair key(record.name.toLower(), record.type);
    std::optional<CachedRecord> known;
    if (const auto found = m_records.find(key); found != m_records.end()) {
        QList<CachedRecord>& siblings = found->second;
        for (qsizetype index = siblings.size() - 1; index >= 0; --index) {
            CachedRecord& sibling = siblings[index];
            const bool isSame = sibling.record.saysTheSameAs(record);
            if (isSame && record.seconds > 0) {
                known = siblings.takeAt(index);
            } else if (isSame || (record.isUnique && record.seconds > 0 && sibling.heardAt + grace <= now)) {
                endSoon(sibling, now);
            }
        }
    }
    const bool isFull =
        m_count >= maxCachedRecords || m_countBySender.value(sender) >= maxCachedRecordsPerSender;
    if (record.seconds == 0 || (!known && isFull)) {
        return false;
    }
    if (!known) {
        ++m_count;
        ++m_countBySender[sender];
    }
    const MdnsTime life = std::min<MdnsTime>(std::chrono::seconds(record.seconds), longestLife);
    m_records[key].append({record, known ? known->sender : sender, now, now + life});
    return !known;
}

void RecordCache::expire(MdnsTime now) {
    m_count = 0;
    m_countBySender.clear();
    for (auto& entry : m_records) {
        entry.second.removeIf([now](const CachedRecord& cached) { return cached.endsAt <= now; });
        for (const CachedRecord& cached : entry.second) {
            ++m_count;
            ++m_countBySender[cached.sender];
        }
    }
    std::erase_if(m_records, [](const auto& entry) { return entry.second.isEmpty(); });
}

QList<CachedRecord> RecordCache::find(const DnsName& name, DnsType type) const {
    const auto found = m_records.find({name.toLower(), type});
    return found == m_records.end() ? QList<CachedRecord>() : found->second;
}

MdnsTime RecordCache::nextEvent(MdnsTime now) const {
    MdnsTime next = MdnsTime::max();
    for (const auto& entry : m_records) {
        for (const CachedRecord& cached : entry.second) {
            for (const int percent : {80, 85, 90, 95, 100}) {
                next = cached.at(percent) > now ? std::min(next, cached.at(percent)) : next;
            }
        }
    }
    return next;
}

} // namespace diorama
