// Announces one room on this machine's networks for as long as it lives. Network.h says how to limit those.
#pragma once

#include "core/nearby/Announcement.h"
#include "core/nearby/mdns/MdnsResponder.h"
#include "core/nearby/mdns/MdnsSockets.h"

#include <map>

namespace diorama {

class RoomAnnouncer : public QObject {
    Q_OBJECT

public:
    explicit RoomAnnouncer(const Announcement& announcement);
    ~RoomAnnouncer() override;

    void setAnnouncement(const Announcement& announcement);
    /// Whether that address is on one of the networks.
    bool reaches(const QHostAddress& address) const;

private:
    void refresh();
    void hear(const Network& network, const DnsMessage& message, const QHostAddress& sender, quint16 port);
    void advance();

    Announcement m_announcement;
    const QByteArray m_id;
    MdnsSockets m_sockets;
    /// By the index of their network.
    std::map<int, MdnsResponder> m_responders;
    QTimer m_timer;
};

} // namespace diorama
