#include "core/nearby/mdns/MdnsQuerier.h"

#include "core/nearby/mdns/ServiceRecords.h"

#include <QSet>

namespace diorama {
namespace {

using namespace std::chrono_literals;

constexpr MdnsTime shortestGap = 1s;
constexpr MdnsTime longestGap = 1h;
/// Long enough for three queries, and for an IPv6 address that is new to become usable.
constexpr MdnsTime searchTime = 3500ms;
/// What comes in a burst is looked at once.
constexpr MdnsTime gatherTime = 50ms;
constexpr qsizetype maxQueryBytes = 1200;
constexpr qsizetype maxAddressesOfRoom = 8;

bool isInstance(const DnsName& name) {
    return isSameName(parentName(name), roomServiceName());
}

DnsName hostIn(const DnsRecord& srv) {
    return srv.data.sliced(srvNumbersBytes);
}

/// Leaves out what would not fit into one packet, which only costs some answers that were not needed.
void trim(DnsMessage& query) {
    qsizetype bytes = 0;
    query.questions.removeIf(
        [&](const DnsQuestion& question) { return (bytes += question.name.size() + 4) > maxQueryBytes; });
    query.answers.removeIf([&](const DnsRecord& record) {
        return (bytes += record.name.size() + 10 + record.data.size()) > maxQueryBytes;
    });
}

} // namespace

MdnsQuerier::MdnsQuerier(const Network& network, MdnsTime now)
    : m_network(network), m_startedAt(now), m_due(now), m_askAt(now), m_gap(shortestGap), m_quietUntil(now) {}

void MdnsQuerier::hear(const DnsMessage& message, const QHostAddress& sender, MdnsTime now) {
    m_hearsAnything = true;
    m_hearsOthers = m_hearsOthers || !m_network.addresses().contains(sender);
    if (message.isResponse) {
        take(message, sender, now);
    }
    m_due = std::min(m_due, now + gatherTime);
}

void MdnsQuerier::take(const DnsMessage& response, const QHostAddress& sender, MdnsTime now) {
    QList<DnsRecord> addresses;
    for (const DnsRecord& record : response.answers + response.additionals) {
        const bool isListing = record.type == DnsType::Ptr && isSameName(record.name, roomServiceName());
        const bool isDetail = record.type == DnsType::Srv || record.type == DnsType::Txt;
        if ((isListing && isInstance(record.data)) || (isDetail && isInstance(record.name))) {
            m_mayLackRecords |= m_cache.add(record, sender, now);
        } else if (m_network.holds(readAddress(record))) {
            // Any other address would let a stranger send this computer to wherever they like.
            addresses.append(record);
        }
    }
    if (addresses.isEmpty()) {
        return;
    }
    QSet<DnsName> hosts;
    for (const CachedRecord& listing : m_cache.find(roomServiceName(), DnsType::Ptr)) {
        for (const CachedRecord& srv : m_cache.find(listing.record.data, DnsType::Srv)) {
            hosts.insert(hostIn(srv.record).toLower());
        }
    }
    for (const DnsRecord& record : addresses) {
        if (hosts.contains(record.name.toLower())) {
            m_cache.add(record, sender, now);
        }
    }
}

QList<DnsQuestion> MdnsQuerier::questionsAbout(const DnsName& instance, MdnsTime now) const {
    const auto isFresh = [&](const DnsName& name, DnsType type) {
        return std::ranges::any_of(m_cache.find(name, type),
                                   [now](const CachedRecord& cached) { return now < cached.at(80); });
    };
    QList<DnsQuestion> questions;
    for (const DnsType type : {DnsType::Srv, DnsType::Txt}) {
        if (!isFresh(instance, type)) {
            questions.append({instance, type});
        }
    }
    if (const QList<CachedRecord> srv = m_cache.find(instance, DnsType::Srv); !srv.isEmpty()) {
        const DnsName host = hostIn(srv.last().record);
        if (!isFresh(host, DnsType::A) && !isFresh(host, DnsType::Aaaa)) {
            questions += {{host, DnsType::A}, {host, DnsType::Aaaa}};
        }
    }
    return questions;
}

DnsMessage MdnsQuerier::query(MdnsTime now) const {
    DnsMessage query;
    bool asksForRooms = now >= m_askAt;
    for (const CachedRecord& listing : m_cache.find(roomServiceName(), DnsType::Ptr)) {
        if (listing.record.seconds == 0) {
            continue;
        }
        query.questions += questionsAbout(listing.record.data, now);
        asksForRooms = asksForRooms || now >= listing.at(80);
        if (now < listing.at(50)) {
            DnsRecord& known = query.answers.emplace_back(listing.record);
            known.seconds = quint32((listing.endsAt - now) / 1s);
            known.isUnique = false;
        }
    }
    if (now >= m_askAt && now > m_startedAt && state(now) == MulticastState::Searching) {
        // A printer or a phone that answers this shows that the network passes multicast.
        query.questions.prepend({allServicesName(), DnsType::Ptr});
    }
    if (asksForRooms) {
        query.questions.prepend({roomServiceName(), DnsType::Ptr});
    } else {
        query.answers.clear();
    }
    trim(query);
    return query;
}

std::optional<DnsMessage> MdnsQuerier::advance(MdnsTime now) {
    if (now < m_due) {
        return std::nullopt;
    }
    m_mayLackRecords = m_mayLackRecords || now >= m_agesAt;
    m_cache.expire(now);
    m_agesAt = m_cache.nextEvent(now);
    DnsMessage message;
    if (now >= m_quietUntil && (now >= m_askAt || m_mayLackRecords)) {
        message = query(now);
        m_mayLackRecords = false;
        m_quietUntil = message.questions.isEmpty() ? now : now + shortestGap;
        if (now >= m_askAt) {
            m_askAt = now + std::exchange(m_gap, std::min(2 * m_gap, longestGap));
        }
    }
    const MdnsTime searchEnd = now < m_startedAt + searchTime ? m_startedAt + searchTime : MdnsTime::max();
    m_due = std::min({std::max(m_mayLackRecords ? now : m_askAt, m_quietUntil), m_agesAt, searchEnd});
    return message.questions.isEmpty() ? std::nullopt : std::optional(message);
}

std::optional<NearbyRoom> MdnsQuerier::roomOf(const DnsName& instance) const {
    const QList<CachedRecord> srv = m_cache.find(instance, DnsType::Srv);
    const QList<CachedRecord> txt = m_cache.find(instance, DnsType::Txt);
    if (srv.isEmpty() || txt.isEmpty()) {
        return std::nullopt;
    }
    const DnsName host = hostIn(srv.last().record);
    QList<QHostAddress> addresses;
    for (const CachedRecord& cached : m_cache.find(host, DnsType::A) + m_cache.find(host, DnsType::Aaaa)) {
        QHostAddress& address = addresses.emplace_back(readAddress(cached.record));
        if (address.isLinkLocal() && cached.record.type == DnsType::Aaaa) {
            address.setScopeId(m_network.name);
        }
    }
    sortByPromise(addresses);
    const auto announcement = readAnnouncement(srv.last().record.data, txt.last().record.data);
    if (!announcement || addresses.isEmpty()) {
        return std::nullopt;
    }
    return NearbyRoom{instance.toLower(), *announcement, addresses.mid(0, maxAddressesOfRoom)};
}

QList<NearbyRoom> MdnsQuerier::rooms() const {
    QList<NearbyRoom> rooms;
    for (const CachedRecord& listing : m_cache.find(roomServiceName(), DnsType::Ptr)) {
        if (const std::optional<NearbyRoom> room = roomOf(listing.record.data)) {
            rooms.append(*room);
        }
    }
    return rooms;
}

MulticastState MdnsQuerier::state(MdnsTime now) const {
    if (m_hearsOthers) {
        return MulticastState::Working;
    }
    if (now < m_startedAt + searchTime) {
        return MulticastState::Searching;
    }
    return m_hearsAnything ? MulticastState::Silent : MulticastState::Blocked;
}

} // namespace diorama
