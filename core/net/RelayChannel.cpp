#include "core/net/RelayChannel.h"

#include "core/net/RelayMessages.h"
#include "core/net/RouteFinder.h"

#include <QDeadlineTimer>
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

// QWebSocket neither tells of a frame that is still arriving, nor waits for its writes.
QAbstractSocket* streamUnder(const QWebSocket& socket) {
    return socket.findChild<QAbstractSocket*>();
}

QByteArray addressed(QByteArrayView addressee, const QByteArray& message) {
    return relayWords::addressMark.toByteArray().append(addressee).append(message);
}

} // namespace

QUrl sideRoomUrl(QUrl room, quint64 token) {
    room.setPath(room.path() + "/~" + hexOf(token));
    return room;
}

RelayChannel::RelayChannel(QUrl url, PeerId self, LinkTimeouts timeouts, ProxyLookup lookUp)
    : RelayChannel(std::move(url), self, timeouts, QNetworkProxy()) {
    m_route.reset();
    m_lookUp = std::move(lookUp);
}

RelayChannel::RelayChannel(QUrl url, PeerId self, LinkTimeouts timeouts, const QNetworkProxy& route)
    : m_url(std::move(url)), m_self(self), m_timeouts(timeouts), m_route(route) {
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
    m_route ? connectBy(*m_route) : findRoute();
}

void RelayChannel::findRoute() {
    // Only now, as its jobs report to the thread that makes it.
    if (!m_routeFinder) {
        m_routeFinder = std::make_unique<RouteFinder>(m_lookUp, m_timeouts);
        connect(m_routeFinder.get(), &RouteFinder::found, this, &RelayChannel::connectBy);
        connect(m_routeFinder.get(), &RouteFinder::failed, this, &RelayChannel::fail);
    }
    m_routeFinder->find(m_url);
}

void RelayChannel::moveTo(const QUrl& url, const QNetworkProxy& route, const QString& reason) {
    const bool wasUp = m_isUp;
    discardSocket();
    m_url = url;
    m_route = route;
    open();
    if (wasUp) {
        m_failure = {LinkFailure::Kind::Other, reason, {}};
        emit down(reason);
    }
}

void RelayChannel::discard() {
    blockSignals(true);
    m_nextAttempt.stop();
    discardSocket();
    deleteLater();
}

QHostAddress RelayChannel::localAddress() const {
    return m_isUp && isDirect(*m_route) ? m_socket->localAddress() : QHostAddress();
}

void RelayChannel::connectBy(const QNetworkProxy& route) {
    m_route = route;
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setMaxAllowedIncomingFrameSize(maxWireBytes);
    m_socket->setMaxAllowedIncomingMessageSize(maxWireBytes);
    m_socket->setProxy(route);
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
    } else if (text == relayWords::hosted) {
        m_isRelayHosted = true;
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
    if (m_isUp ? m_silentTicks > m_timeouts.silentTicks : m_silentTicks >= m_timeouts.connectTicks) {
        fail(describeSilence(*m_route, m_url.authority(), m_isUp));
    } else if (m_isUp) {
        m_socket->ping();
    }
}

void RelayChannel::fail(const LinkFailure& failure) {
    // The network may have changed, or the proxy may be down.
    if (m_lookUp) {
        m_route.reset();
    }
    discardSocket();
    m_failure = failure;
    m_nextAttempt.start(backOffMilliseconds(m_failures++));
    emit down(m_failure.text());
}

void RelayChannel::discardSocket() {
    if (m_routeFinder) {
        m_routeFinder->stop();
    }
    m_ticker.stop();
    m_silentTicks = 0;
    m_isUp = false;
    m_isFirst = false;
    m_isRelayHosted = false;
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
    const QUrl url = sideRoomUrl(m_url, token);
    return m_route ? std::make_unique<RelayChannel>(url, m_self, m_timeouts, *m_route)
                   : std::make_unique<RelayChannel>(url, m_self, m_timeouts);
}

} // namespace diorama
