// Multicast DNS on each of this machine's networks, over IPv4 and IPv6, as these come and go.
#pragma once

#include "core/nearby/mdns/DnsMessage.h"
#include "core/nearby/mdns/ReadingBudget.h"

#include <QTimer>

class QUdpSocket;

namespace diorama {

MdnsTime mdnsNow();

class MdnsSockets : public QObject {
    Q_OBJECT

public:
    MdnsSockets();

    const QList<Network>& networks() const { return m_networks; }
    void multicast(const Network& network, const DnsMessage& message);
    void send(const Network& network, const DnsMessage& message, const QHostAddress& to, quint16 port);

signals:
    void networksChanged();
    /// Also what this machine has sent.
    void heard(const Network& network, const DnsMessage& message, const QHostAddress& sender, quint16 port);

private:
    void scan();
    void open(const Network& network, const QHostAddress& group);
    void read(QUdpSocket& socket, const Network& network);

    QList<Network> m_networks;
    /// By the index of their network.
    QMultiHash<int, QUdpSocket*> m_sockets;
    ReadingBudget m_budget;
    QTimer m_scanTimer;
};

} // namespace diorama
