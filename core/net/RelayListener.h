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

class RelayListener : public QTcpServer {
    Q_OBJECT

public:
    RelayListener(const RelayLimits& limits, std::function<QByteArray()> metrics, QObject* parent);

    void useTls(const QSslConfiguration& configuration) { m_tls = configuration; }

signals:
    /// The receiver owns both. `stream` carries `socket`.
    void entered(QWebSocket* socket, QTcpSocket* stream);

private:
    using Origin = std::pair<QHostAddress, quint16>;
    class PendingConnection;

    void incomingConnection(qintptr descriptor) override;
    void readRequest(PendingConnection* pending);
    void answer(QTcpSocket& stream, const QByteArray& path) const;
    void handOn();

    RelayLimits m_limits;
    std::function<QByteArray()> m_metrics;
    std::optional<QSslConfiguration> m_tls;
    QWebSocketServer m_upgrader{"diorama-relay", QWebSocketServer::NonSecureMode, this};
    QHash<Origin, PendingConnection*> m_pending;
    // Owns the connections that have not entered yet, and so must go before `m_pending`.
    QObject m_waitingRoom{this};
};

} // namespace diorama
