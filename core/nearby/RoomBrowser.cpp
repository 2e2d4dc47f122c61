#include "core/nearby/RoomBrowser.h"

namespace diorama {

RoomBrowser::RoomBrowser(QObject* parent) : QObject(parent) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &RoomBrowser::advance);
    connect(&m_sockets, &MdnsSockets::networksChanged, this, &RoomBrowser::restart);
    connect(&m_sockets, &MdnsSockets::heard, this, &RoomBrowser::hear);
    restart();
}

void RoomBrowser::restart() {
    for (const Network& network : std::exchange(m_networks, m_sockets.networks())) {
        if (!m_networks.contains(network)) {
            m_queriers.erase(network.index);
        }
    }
    for (const Network& network : std::as_const(m_networks)) {
        m_queriers.try_emplace(network.index, network, mdnsNow());
    }
    advance();
}

void RoomBrowser::hear(const Network& network, const DnsMessage& message, const QHostAddress& sender,
                       quint16 port) {
    if (port != mdnsPort) {
        return;
    }
    const MdnsTime now = mdnsNow();
    MdnsQuerier& querier = m_queriers.at(network.index);
    querier.hear(message, sender, now);
    if (querier.due() < m_due) {
        m_due = querier.due();
        m_timer.start(std::max(m_due - now, MdnsTime(0)));
    }
}

void RoomBrowser::advance() {
    const MdnsTime now = mdnsNow();
    MulticastState state = MulticastState::NoNetwork;
    m_due = MdnsTime::max();
    for (const Network& network : std::as_const(m_networks)) {
        MdnsQuerier& querier = m_queriers.at(network.index);
        if (const std::optional<DnsMessage> query = querier.advance(now)) {
            m_sockets.multicast(network, *query);
        }
        m_due = std::min(m_due, querier.due());
        state = std::max(state, querier.state(now));
    }
    if (!m_networks.isEmpty()) {
        m_timer.start(m_due - now);
    }
    if (const QList<NearbyRoom> rooms = gatherRooms(); rooms != m_rooms || state != m_state) {
        m_rooms = rooms;
        m_state = state;
        emit changed();
    }
}

QList<NearbyRoom> RoomBrowser::gatherRooms() const {
    QList<NearbyRoom> rooms;
    QHash<QByteArray, qsizetype> places;
    for (const NearbyRoom& room : m_rooms) {
        places.insert(room.id, rooms.size());
        rooms.append({room.id});
    }
    for (const auto& entry : m_queriers) {
        for (const NearbyRoom& heard : entry.second.rooms()) {
            if (!places.contains(heard.id)) {
                places.insert(heard.id, rooms.size());
                rooms.append({heard.id});
            }
            NearbyRoom& room = rooms[places.value(heard.id)];
            room.announcement = heard.announcement;
            room.addresses += heard.addresses;
            sortByPromise(room.addresses);
        }
    }
    rooms.removeIf([](const NearbyRoom& room) { return room.addresses.isEmpty(); });
    return rooms;
}

} // namespace diorama
