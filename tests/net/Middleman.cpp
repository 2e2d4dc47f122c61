#include "tests/net/Middleman.h"

namespace diorama::test {

Middleman::Middleman(quint16 relayPort) {
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this, relayPort] {
        m_pairs.append(Pair{nextPendingConnection(), new QTcpSocket(this)});
        m_pairs.last().relay->connectToHost(QHostAddress::LocalHost, relayPort);
    });
    connect(&m_clock, &QTimer::timeout, this, &Middleman::carry);
    m_clock.start(100);
}

void Middleman::dropClients() {
    for (const Pair& pair : std::exchange(m_pairs, {})) {
        pair.client->abort();
    }
}

void Middleman::carry() {
    for (const auto& [client, relay] : std::as_const(m_pairs)) {
        const QByteArray sent = client->read(m_pace);
        overheard += sent;
        relay->write(sent);
        client->write(relay->read(m_pace));
    }
}

} // namespace diorama::test
