#include "core/nearby/RoomAnnouncer.h"

#include "core/nearby/mdns/ServiceRecords.h"

namespace diorama {

RoomAnnouncer::RoomAnnouncer(const Announcement& announcement)
    : m_announcement(announcement), m_id(QByteArray::number(QRandomGenerator::system()->generate64(), 16)) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &RoomAnnouncer::advance);
    connect(&m_sockets, &MdnsSockets::networksChanged, this, &RoomAnnouncer::refresh);
    connect(&m_sockets, &MdnsSockets::heard, this, &RoomAnnouncer::hear);
    refresh();
}

RoomAnnouncer::~RoomAnnouncer() {
    for (const Network& network : m_sockets.networks()) {
        m_sockets.multicast(network, m_responders.at(network.index).goodbye());
    }
}

void RoomAnnouncer::setAnnouncement(const Announcement& announcement) {
    if (std::exchange(m_announcement, announcement) != announcement) {
        refresh();
    }
}

bool RoomAnnouncer::reaches(const QHostAddress& address) const {
    return std::ranges::any_of(m_sockets.networks(),
                               [&](const Network& network) { return network.holds(address); });
}

void RoomAnnouncer::refresh() {
    std::map<int, MdnsResponder> earlier = std::exchange(m_responders, {});
    for (const Network& network : m_sockets.networks()) {
        m_responders.insert(earlier.extract(network.index));
        m_responders.try_emplace(network.index, QRandomGenerator::global()->generate())
            .first->second.setRecords(serviceRecords(m_announcement, m_id, network.addresses()), mdnsNow());
    }
    advance();
}

void RoomAnnouncer::hear(const Network& network, const DnsMessage& message, const QHostAddress& sender,
                         quint16 port) {
    MdnsResponder& responder = m_responders.at(network.index);
    if (port == mdnsPort) {
        responder.hear(message, mdnsNow());
        advance();
    } else if (network.holds(sender)) {
        if (const std::optional<DnsMessage> answer = responder.answerDirectly(message, mdnsNow())) {
            m_sockets.send(network, *answer, sender, port);
        }
    }
}

void RoomAnnouncer::advance() {
    const MdnsTime now = mdnsNow();
    MdnsTime due = MdnsTime::max();
    for (const Network& network : m_sockets.networks()) {
        MdnsResponder& responder = m_responders.at(network.index);
        if (const std::optional<DnsMessage> response = responder.advance(now)) {
            m_sockets.multicast(network, *response);
        }
        due = std::min(due, responder.due().value_or(due));
    }
    if (due != MdnsTime::max()) {
        m_timer.start(due - now);
    }
}

} // namespace diorama
