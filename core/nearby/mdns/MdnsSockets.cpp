#include "core/nearby/mdns/MdnsSockets.h"

#include <QLoggingCategory>
#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QUdpSocket>

namespace diorama {
namespace {

Q_LOGGING_CATEGORY(mdnsLog, "diorama.mdns", QtWarningMsg)

constexpr std::chrono::seconds scanInterval(2);
/// Then the event loop has a turn, so that a flood does not freeze the window.
constexpr int datagramsAtOnce = 16;

QHostAddress groupOf(QAbstractSocket::NetworkLayerProtocol protocol) {
    return QHostAddress(protocol == QAbstractSocket::IPv4Protocol ? "224.0.0.251" : "ff02::fb");
}

} // namespace

MdnsTime mdnsNow() {
    return std::chrono::duration_cast<MdnsTime>(std::chrono::steady_clock::now().time_since_epoch());
}

MdnsSockets::MdnsSockets() {
    connect(&m_scanTimer, &QTimer::timeout, this, &MdnsSockets::scan);
    m_scanTimer.start(scanInterval);
    scan();
}

void MdnsSockets::scan() {
    const QList<Network> networks = discoveryNetworks();
    if (networks == m_networks) {
        return;
    }
    m_networks = networks;
    qDeleteAll(std::exchange(m_sockets, {}));
    for (const Network& network : networks) {
        for (const auto protocol : {QAbstractSocket::IPv4Protocol, QAbstractSocket::IPv6Protocol}) {
            const QList<QHostAddress> own = network.addresses();
            if (std::ranges::find(own, protocol, &QHostAddress::protocol) != own.end()) {
                open(network, groupOf(protocol));
            }
        }
    }
    emit networksChanged();
}

void MdnsSockets::open(const Network& network, const QHostAddress& group) {
    auto socket = std::make_unique<QUdpSocket>(this);
    socket->setProxy(QNetworkProxy::NoProxy);
    // Bound to the group, it gets nothing from beyond a router, and takes no unicast that is meant for Avahi.
    QHostAddress local = group;
    local.setScopeId(network.name);
    const QNetworkInterface interface = QNetworkInterface::interfaceFromIndex(network.index);
    if (!socket->bind(local, mdnsPort, QUdpSocket::ShareAddress) ||
        !socket->joinMulticastGroup(group, interface)) {
        qCInfo(mdnsLog) << "cannot listen to" << group << "on" << network.name << socket->errorString();
        return;
    }
    socket->setMulticastInterface(interface);
    socket->setSocketOption(QAbstractSocket::MulticastTtlOption, 255);
    connect(socket.get(), &QUdpSocket::readyRead, this,
            [this, network, opened = socket.get()] { read(*opened, network); });
    m_sockets.insert(network.index, socket.release());
}

void MdnsSockets::read(QUdpSocket& socket, const Network& network) {
    for (int count = 0; count < datagramsAtOnce && socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram datagram = socket.receiveDatagram(maxDnsMessageBytes + 1);
        // An IPv4 socket gets the group's traffic from every network on which any program listens to it.
        if (int(datagram.interfaceIndex()) != network.index ||
            !m_budget.take(datagram.senderAddress(), datagram.data().size(), mdnsNow())) {
            continue;
        }
        if (const std::optional<DnsMessage> message = readDnsMessage(datagram.data())) {
            emit heard(network, *message, datagram.senderAddress(), quint16(datagram.senderPort()));
        }
    }
}

void MdnsSockets::multicast(const Network& network, const DnsMessage& message) {
    for (const auto protocol : {QAbstractSocket::IPv4Protocol, QAbstractSocket::IPv6Protocol}) {
        send(network, message, groupOf(protocol), mdnsPort);
    }
}

void MdnsSockets::send(const Network& network, const DnsMessage& message, const QHostAddress& to,
                       quint16 port) {
    for (QUdpSocket* socket : m_sockets.values(network.index)) {
        if (socket->localAddress().protocol() != to.protocol()) {
            continue;
        }
        QNetworkDatagram datagram(writeDnsMessage(message), to, port);
        datagram.setInterfaceIndex(uint(network.index));
        if (socket->writeDatagram(datagram) < 0) {
            qCInfo(mdnsLog) << "cannot send to" << to << "on" << network.name << socket->errorString();
        }
    }
}

} // namespace diorama
