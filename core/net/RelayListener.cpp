#include "core/net/RelayListener.h"

#include <QNetworkProxy>
#include <QSslSocket>
#include <QTimer>

namespace diorama {

Q_LOGGING_CATEGORY(relayLog, "diorama.relay", QtWarningMsg)

/// Runs out with a connection's handshake time. A child of that connection.
class RelayListener::PendingConnection : public QTimer {
public:
    PendingConnection(RelayListener& listener, QTcpSocket* stream)
        : QTimer(stream), m_listener(listener), m_origin(stream->peerAddress(), stream->peerPort()) {
        m_listener.m_pending.insert(m_origin, this);
        connect(this, &QTimer::timeout, stream, &QObject::deleteLater);
        start(listener.m_limits.handshakeTime);
    }
    ~PendingConnection() override {
        if (m_listener.m_pending.value(m_origin) == this) {
            m_listener.m_pending.remove(m_origin);
        }
    }

    QTcpSocket* stream() const { return static_cast<QTcpSocket*>(parent()); }

private:
    RelayListener& m_listener;
    Origin m_origin;
};

RelayListener::RelayListener(const RelayLimits& limits, std::function<QByteArray()> metrics, QObject* parent)
    : QTcpServer(parent), m_limits(limits), m_metrics(std::move(metrics)) {
    constexpr int maxWaitingConnections = 4096;
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(maxWaitingConnections);
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, &RelayListener::handOn);
    // Qt stops accepting for good after an error, such as having no descriptor left.
    connect(this, &QTcpServer::acceptError, this, [this] {
        qCWarning(relayLog) << "accept-failed" << errorString();
        QTimer::singleShot(std::chrono::seconds(1), this, &QTcpServer::resumeAccepting);
    });
}

void RelayListener::incomingConnection(qintptr descriptor) {
    auto* secure = m_tls ? new QSslSocket(&m_waitingRoom) : nullptr;
    QTcpSocket* stream = secure ? secure : new QTcpSocket(&m_waitingRoom);
    if (!stream->setSocketDescriptor(descriptor) || m_pending.size() >= m_limits.sockets) {
        delete stream;
        return;
    }
    stream->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    stream->setReadBufferSize(m_limits.requestBytes);
    auto* pending = new PendingConnection(*this, stream);
    connect(stream, &QIODevice::readyRead, pending, [this, pending] { readRequest(pending); });
    connect(stream, &QAbstractSocket::disconnected, pending, [stream] { stream->deleteLater(); });
    if (secure) {
        // The only sign of a key that does not belong to the certificate.
        connect(secure, &QAbstractSocket::errorOccurred, pending, [secure] {
            if (!secure->isEncrypted()) {
                qCInfo(relayLog) << "tls-failed" << secure->errorString();
            }
        });
        secure->setSslConfiguration(*m_tls);
        secure->startServerEncryption();
    }
}

void RelayListener::readRequest(PendingConnection* pending) {
    QTcpSocket* stream = pending->stream();
    const QByteArray request = stream->peek(m_limits.requestBytes);
    const bool isWhole = request.contains("\r\n\r\n");
    // A wss:// client at a ws:// port fails at once, not after the handshake time.
    const bool mayBeHttp = request.isEmpty() || (request.front() >= 'A' && request.front() <= 'Z');
    if (!isWhole && mayBeHttp && request.size() < m_limits.requestBytes) {
        return;
    }
    disconnect(stream, &QIODevice::readyRead, pending, nullptr);
    if (!isWhole) {
        stream->deleteLater();
    } else if (request.toLower().contains("\r\nupgrade:")) {
        m_upgrader.handleConnection(stream);
    } else {
        answer(*stream, request.split(' ').value(1));
    }
}

void RelayListener::answer(QTcpSocket& stream, const QByteArray& path) const {
    QByteArray status = "200 OK";
    QByteArray body = "ok\n";
    if (path == "/metrics") {
        body = m_metrics();
    } else if (path != "/healthz") {
        status = "404 Not Found";
        body = "This is a Diorama relay. Paste the link into the editor's Join Room dialog.\n";
    }
    stream.write("HTTP/1.1 " + status + "\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\n" +
                 "Content-Length: " + QByteArray::number(body.size()) + "\r\nConnection: close\r\n\r\n" +
                 body);
    stream.disconnectFromHost();
}

void RelayListener::handOn() {
    while (QWebSocket* socket = m_upgrader.nextPendingConnection()) {
        const PendingConnection* pending = m_pending.value({socket->peerAddress(), socket->peerPort()});
        if (!pending) {
            socket->deleteLater();
            continue;
        }
        QTcpSocket* stream = pending->stream();
        delete pending;
        emit entered(socket, stream);
    }
}

} // namespace diorama
