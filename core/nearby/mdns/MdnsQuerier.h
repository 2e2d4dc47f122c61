// Asks one network for its rooms, and keeps the answers up to date. It has no socket or clock.
#pragma once

#include "core/nearby/Announcement.h"
#include "core/nearby/mdns/RecordCache.h"

namespace diorama {

/// It asks at once, then at gaps that double, and whenever something that it knows is about to run out or a
/// room lacks a record (RFC 6762, section 5.2). It never asks twice in a second.
class MdnsQuerier {
public:
    MdnsQuerier(const Network& network, MdnsTime now);

    /// Its own queries come back too.
    void hear(const DnsMessage& message, const QHostAddress& sender, MdnsTime now);

    /// When `advance` should next be called.
    MdnsTime due() const { return m_due; }
    /// Returns the query to multicast, if it is time for one.
    std::optional<DnsMessage> advance(MdnsTime now);

    QList<NearbyRoom> rooms() const;
    MulticastState state(MdnsTime now) const;

private:
    void take(const DnsMessage& response, const QHostAddress& sender, MdnsTime now);
    std::optional<NearbyRoom> roomOf(const DnsName& instance) const;
    QList<DnsQuestion> questionsAbout(const DnsName& instance, MdnsTime now) const;
    DnsMessage query(MdnsTime now) const;

    Network m_network;
    RecordCache m_cache;
    MdnsTime m_startedAt;
    MdnsTime m_due;
    MdnsTime m_askAt;
    MdnsTime m_gap;
    MdnsTime m_quietUntil;
    MdnsTime m_agesAt = MdnsTime::max();
    /// Something has been heard or has aged since the last query, which may call for another.
    bool m_mayLackRecords = false;
    bool m_hearsAnything = false;
    bool m_hearsOthers = false;
};

} // namespace diorama
