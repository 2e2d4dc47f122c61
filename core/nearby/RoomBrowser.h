// Lists the rooms that are announced on this machine's networks. Network.h says how to limit those.
#pragma once

#include "core/nearby/mdns/MdnsQuerier.h"
#include "core/nearby/mdns/MdnsSockets.h"

namespace diorama {

/// It asks the network for as long as it lives, on the thread that made it.
class RoomBrowser : public QObject {
    Q_OBJECT

public:
    explicit RoomBrowser(QObject* parent = nullptr);

    /// In the order in which they were first heard.
    const QList<NearbyRoom>& rooms() const { return m_rooms; }
    /// That of the best network.
    MulticastState state() const { return m_state; }

signals:
    /// The rooms or the state. A slot must not destroy the browser, except with `deleteLater`.
    void changed();

private:
    void restart();
    void hear(const Network& network, const DnsMessage& message, const QHostAddress& sender, quint16 port);
    void advance();
    QList<NearbyRoom> gatherRooms() const;

    MdnsSockets m_sockets;
    QList<Network> m_networks;
    /// By the index of their network.
    std::map<int, MdnsQuerier> m_queriers;
    QTimer m_timer;
    MdnsTime m_due{};
    QList<NearbyRoom> m_rooms;
    MulticastState m_state = MulticastState::NoNetwork;
};

} // namespace diorama
