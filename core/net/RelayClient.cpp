#include "core/net/RelayClient.h"

#include "core/net/RelayMessages.h"

#include <QSslSocket>
#include <QWebSocket>

namespace diorama {
namespace {

constexpr qsizetype maxWillBytes = 256;
// A client whose own pings are stuck behind a long upload hears from the relay this often.
constexpr int secondsBetweenPings = 2;
// What was read before a socket is paused still counts. This many seconds' worth at once is a flood.
constexpr qsizetype floodSeconds = 4;

QHostAddress unmapped(const QHostAddress& address) {
    bool isVersion4 = false;
    const quint32 version4 = address.toIPv4Address(&isVersion4);
    return isVersion4 ? QHostAddress(version4) : address;
}

} // namespace

RelayClient::RelayClient(QWebSocket* socket, QTcpSocket* stream, const RelayLimits& limits, QObject* parent)
    : QObject(parent), m_socket(socket), m_stream(stream), m_limits(limits),
      m_room(socket->requestUrl().path(QUrl::FullyEncoded).toLatin1()),
      m_will(socket->request().rawHeader(relayWords::willHeader).left(maxWillBytes)) {
    const QHostAddress address = unmapped(stream->peerAddress());
    m_origin = address.toString().toLatin1() + ':' + QByteArray::number(stream->peerPort());
    m_isOnOtherMachine = !address.isLoopback() && address != unmapped(stream->localAddress());

    socket->setParent(this);
    stream->setParent(socket);
    stream->setReadBufferSize(0);
    socket->setMaxAllowedIncomingFrameSize(static_cast<quint64>(limits.messageBytes));
    socket->setMaxAllowedIncomingMessageSize(static_cast<quint64>(limits.messageBytes));

    connect(socket, &QWebSocket::binaryMessageReceived, this, &RelayClient::take);
    // Passed on as binary, so that only the relay speaks to a client in text.
    connect(socket, &QWebSocket::textMessageReceived, this,
            [this](const QString& text) { take(text.toUtf8()); });
    const auto countPart = [this](const auto& part) { m_partBytes += part.size(); };
    connect(socket, &QWebSocket::binaryFrameReceived, this, countPart);
    connect(socket, &QWebSocket::textFrameReceived, this, countPart);
    connect(stream, &QIODevice::readyRead, this, [this] { m_secondsUnheard = 0; });
    connect(stream, &QIODevice::bytesWritten, this, [this] { m_secondsUnwritten = 0; });
    connect(
        socket, &QWebSocket::disconnected, this,
        [this] {
            leave(m_socket->closeCode() == QWebSocketProtocol::CloseCodeTooMuchData ? "too-large" : "closed");
        },
        Qt::QueuedConnection);
}

RelayClient::~RelayClient() {
    delete m_socket;
}

qsizetype RelayClient::queuedBytes() const {
    const auto* secure = qobject_cast<QSslSocket*>(m_stream);
    return m_stream->bytesToWrite() + (secure ? secure->encryptedBytesToWrite() : 0);
}

qsizetype RelayClient::bufferedBytes() const {
    return m_hasLeft || !m_stream ? 0 : queuedBytes() + m_stream->bytesAvailable() + m_partBytes;
}

void RelayClient::take(const QByteArray& message) {
    if (m_hasLeft) {
        return;
    }
    m_partBytes = 0;
    m_bytesThisSecond += message.size();
    if (++m_messagesThisSecond > floodSeconds * m_limits.messagesPerSecond) {
        drop("flood");
        return;
    }
    if (m_messagesThisSecond > m_limits.messagesPerSecond || m_bytesThisSecond > m_limits.bytesPerSecond) {
        // A frame's header does not fit in one byte, so reading stops, and TCP holds the sender back.
        m_socket->setReadBufferSize(1);
    }
    emit received(message);
}

void RelayClient::send(const QByteArray& message) {
    if (m_hasLeft || !m_stream) {
        return;
    }
    if (queuedBytes() + message.size() > m_limits.queuedBytesPerSocket) {
        drop("too-slow");
        return;
    }
    m_socket->sendBinaryMessage(message);
}

void RelayClient::tell(const QString& text) {
    m_socket->sendTextMessage(text);
}

void RelayClient::flush() {
    m_socket->flush();
}

void RelayClient::tick() {
    if (m_hasLeft || !m_stream) {
        return;
    }
    m_messagesThisSecond = 0;
    m_bytesThisSecond = 0;
    m_socket->setReadBufferSize(0);
    if (++m_secondsUnheard > m_limits.silenceTime.count()) {
        drop("silent");
    } else if (queuedBytes() > m_limits.queuedBytesPerSocket) {
        drop("too-slow");
    } else if (++m_secondsUnwritten >= secondsBetweenPings) {
        m_socket->ping();
    }
}

void RelayClient::close(const char* reason) {
    m_socket->close(QWebSocketProtocol::CloseCodeGoingAway, reason);
    leave(reason);
}

void RelayClient::drop(const char* reason) {
    if (m_stream) {
        m_stream->abort();
    }
    leave(reason);
}

void RelayClient::leave(const char* reason) {
    if (!std::exchange(m_hasLeft, true)) {
        QMetaObject::invokeMethod(
            this, [this, reason] { emit left(reason); }, Qt::QueuedConnection);
    }
}

} // namespace diorama
