#include "core/net/RelayChannel.h"

#include "core/net/LinkFailure.h"
#include "core/net/RelayMessages.h"

#include <QDeadlineTimer>
#include <QNetworkProxyFactory>
#include <QRandomGenerator>
#include <QWebSocket>

namespace diorama {
namespace {

#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
constexpr auto webSocketFailed = &QWebSocket::errorOccurred;
#else
constexpr auto webSocketFailed = qOverload<QAbstractSocket::SocketError>(&QWebSocket::error);
#endif

// Spread out, so that a restarted relay is not met by all its clients at once.
int backOffMilliseconds(int failures) {
    constexpr int shortest = 100;
    constexpr int longest = 2000;
    const int limit = std::min(shortest << std::min(failures, 8), longest);
    return QRandomGenerator::global()->bounded(limit / 2, limit);
}

// Left to itself, Qt asks about a bare socket, and so misses the system's proxy for https.
QNetworkProxy proxyFor(QUrl url) {
    url.setScheme(url.scheme() == "wss" ? "https" : "http");
    return QNetworkProxyFactory::proxyForQuery(QNetworkProxyQuery(url)).first();
}

// QWebSocket neither tells of a frame that is still arriving, nor waits for its writes.
QAbstractSocket* streamUnder(const QWebSocket& socket) {
    return socket.findChild<QAbstractSocket*>();
}

QByteArray addressed(QByteArrayView addressee, const QByteArray& message) {
    return relayWords::addressMark.toByteArray().append(addressee).append(message);
}

} // namespace

RelayChannel::RelayChannel(QUrl url, PeerId self, LinkTimeouts timeouts)
    : m_url(std::move(url)), m_self(self), m_timeouts(timeouts) {
    m_nextAttempt.setSingleShot(true);
    m_ticker.setInterval(std::chrono::seconds(1));
    connect(&m_nextAttempt, &QTimer::timeout, this, &RelayChannel::attempt);
    connect(&m_ticker, &QTimer::timeout, this, &RelayChannel::tick);
}

RelayChannel::~RelayChannel() {
    if (!m_socket) {
        return;
    }
    blockSignals(true);
    if (m_isUp) {
        const QDeadlineTimer deadline(maxFlushTime);
        QAbstractSocket* stream = streamUnder(*m_socket);
        while (m_socket->isValid() && !deadline.hasExpired() &&
               stream->waitForBytesWritten(static_cast<int>(deadline.remainingTime()))) {
        }
        m_socket->close();
    }
    delete m_socket;
}

void RelayChannel::open() {
    if (!m_isUp) {
        m_failures = 0;
        m_nextAttempt.start(0);
    }
}

void RelayChannel::attempt() {
    if (m_isUp) {
        return;
    }
    discardSocket();
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setMaxAllowedIncomingFrameSize(maxWireBytes);
    m_socket->setMaxAllowedIncomingMessageSize(maxWireBytes);
    m_socket->setProxy(proxyFor(m_url));
    watch(m_socket);

    QNetworkRequest request(m_url);
    request.setRawHeader(relayWords::willHeader, toHex(m_self).toLatin1());
    m_ticker.start();
    m_socket->open(request);
}

void RelayChannel::watch(QWebSocket* socket) {
    // Queued, so that a failure comes after the last message and never from within `send`.
    const auto lose = [this, socket] {
        if (socket == m_socket) {
            fail(describeLinkFailure(*socket, m_url.authority(), m_isUp));
        }
    };
    connect(socket, &QWebSocket::disconnected, socket, lose, Qt::QueuedConnection);
    connect(socket, webSocketFailed, socket, lose, Qt::QueuedConnection);

    // Queued, so that the relay's first word, which comes with its handshake, is heard before `up`.
    const auto rise = [this, socket] {
        if (socket == m_socket && socket->isValid()) {
            becomeUp();
        }
    };
    connect(socket, &QWebSocket::connected, socket, rise, Qt::QueuedConnection);

    connect(socket, &QWebSocket::textMessageReceived, this, &RelayChannel::hearRelay);
    connect(socket, &QWebSocket::binaryMessageReceived, this, &RelayChannel::hearRoom);
    connect(socket, &QWebSocket::pong, this,
            [this](quint64 milliseconds) { m_roundTrips = QList{milliseconds} + m_roundTrips.mid(0, 2); });
}

void RelayChannel::becomeUp() {
    if (std::exchange(m_isUp, true)) {
        return;
    }
    m_failures = 0;
    m_silentTicks = 0;
    QAbstractSocket* stream = streamUnder(*m_socket);
    stream->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(stream, &QIODevice::readyRead, this, [this] { m_silentTicks = 0; });
    m_socket->ping();
    emit up();
}

void RelayChannel::hearRelay(const QString& text) {
    if (text == relayWords::first) {
        m_isFirst = true;
    } else if (const QLatin1StringView prefix(relayWords::willPrefix); text.startsWith(prefix)) {
        const auto peer = fromHex<PeerId>(QStringView(text).sliced(prefix.size()));
        if (peer && *peer != m_self) {
            becomeUp();
            emit gone(*peer);
        }
    }
}

void RelayChannel::hearRoom(const QByteArray& message) {
    m_isFirst = false;
    becomeUp();
    const QByteArrayView addressee = relayWords::addresseeOf(message);
    if (addressee.isEmpty()) {
        emit received(message);
    } else if (relayWords::isFor(addressee, toHex(m_self).toLatin1())) {
        emit received(message.sliced(relayWords::addressMark.size() + addressee.size()));
    }
}

void RelayChannel::send(const QByteArray& message) {
    write(message.startsWith(relayWords::addressMark) ? addressed(relayWords::allAddressees, message)
                                                      : message);
}

void RelayChannel::sendTo(PeerId peer, const QByteArray& message) {
    write(addressed(toHex(peer).toLatin1(), message));
}

/// The middle of three, so that one ping that met a busy moment changes nothing.
std::optional<std::chrono::milliseconds> RelayChannel::roundTrip() const {
    if (m_roundTrips.isEmpty()) {
        return std::nullopt;
    }
    QList<quint64> sorted = m_roundTrips;
    std::ranges::sort(sorted);
    return std::chrono::milliseconds(sorted[(sorted.size() - 1) / 2]);
}

void RelayChannel::write(const QByteArray& message) {
    if (!m_isUp || message.size() > maxWireBytes) {
        return;
    }
    if (m_socket->bytesToWrite() + message.size() > maxQueuedBytes) {
        streamUnder(*m_socket)->abort();
        return;
    }
    m_socket->sendBinaryMessage(message);
    m_socket->flush();
}

void RelayChannel::tick() {
    ++m_silentTicks;
    if (!m_isUp && m_silentTicks >= m_timeouts.connectTicks) {
        fail(tr("The relay at %1 does not answer. Check the link, the network and any firewall.")
                 .arg(m_url.authority()));
    } else if (m_isUp && m_silentTicks > m_timeouts.silentTicks) {
        fail(tr("The relay at %1 has stopped answering.").arg(m_url.authority()));
    } else if (m_isUp) {
        m_socket->ping();
    }
}

void RelayChannel::fail(const QString& reason) {
    discardSocket();
    m_nextAttempt.start(backOffMilliseconds(m_failures++));
    emit down(reason);
}

void RelayChannel::discardSocket() {
    m_ticker.stop();
    m_silentTicks = 0;
    m_isUp = false;
    m_isFirst = false;
    m_roundTrips.clear();
    if (QWebSocket* socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        if (QAbstractSocket* stream = streamUnder(*socket)) {
            stream->abort();
        }
        socket->deleteLater();
    }
}

std::unique_ptr<Channel> RelayChannel::sideChannel(quint64 token) const {
    QUrl url = m_url;
    url.setPath(url.path() + "/~" + hexOf(token));
    return std::make_unique<RelayChannel>(url, m_self, m_timeouts);
}

} // namespace diorama
