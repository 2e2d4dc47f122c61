// The relay's listening port. It sees each connection through TLS and its HTTP request, within a time and a
// size, answers plain requests itself, and hands on those that become WebSockets.
#pragma once

#include "core/net/RelayLimits.h"

#include <QHash>
#include <QLoggingCategory>
#include <QSslConfiguration>
#include <QTcpServer>
#include <QWebSocket>
#include <QWebSocketServer>

#include <functional>

namespace diorama {

Q_DECLARE_LOGGING_CATEGORY(relayLog)

class RelayDoor : public QTcpServer {
    Q_OBJECT

public:
    RelayDoor(const RelayLimits& limits, std::function<QByteArray()> metrics, QObject* parent);

    void useTls(const QSslConfiguration& configuration) { m_tls = configuration; }

signals:
    /// The receiver owns both. `stream` carries `socket`.
    void entered(QWebSocket* socket, QTcpSocket* stream);

private:
    using Origin = std::pair<QHostAddress, quint16>;
    class Arrival;

    void incomingConnection(qintptr descriptor) override;
    void readRequest(Arrival* arrival);
    void answer(QTcpSocket& stream, const QByteArray& path) const;
    void handOn();

    RelayLimits m_limits;
    std::function<QByteArray()> m_metrics;
    std::optional<QSslConfiguration> m_tls;
    QWebSocketServer m_upgrader{"diorama-relay", QWebSocketServer::NonSecureMode, this};
    QHash<Origin, Arrival*> m_arrivals;
    // Owns the connections that have not entered yet, and so must go before `m_arrivals`.
    QObject m_waitingRoom{this};
};

} // namespace diorama
