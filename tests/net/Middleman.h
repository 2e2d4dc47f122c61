// Stands between clients and a relay on loopback, and plays a bad network.
#pragma once

#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace diorama::test {

class Middleman : public QTcpServer {
public:
    explicit Middleman(quint16 relayPort);

    /// Each way and each tenth of a second. With 0 the connections stay open and carry nothing, not even
    /// their end.
    void setPace(qint64 bytes) { m_pace = bytes; }
    /// Closes the clients' side only, so that the relay still believes in them.
    void dropClients();

    /// All that clients have sent.
    QByteArray overheard;

private:
    struct Pair {
        QTcpSocket* client;
        QTcpSocket* relay;
    };

    void carry();

    QList<Pair> m_pairs;
    QTimer m_clock;
    qint64 m_pace = 1'000'000;
};

} // namespace diorama::test
