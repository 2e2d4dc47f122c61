#include "core/nearby/admission/AdmissionServer.h"

#include "core/nearby/mdns/MdnsSockets.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace diorama {
namespace {

constexpr qint64 readBufferBytes = 1024;

/// A socket for both families gives an IPv4 address in the form of an IPv6 one.
QHostAddress peerOf(const QTcpSocket& socket) {
    bool isV4 = false;
    const quint32 v4 = socket.peerAddress().toIPv4Address(&isV4);
    return isV4 ? QHostAddress(v4) : socket.peerAddress();
}

} // namespace

AdmissionServer::AdmissionServer(std::function<bool(const QHostAddress&)> mayAsk, AdmissionLimits limits)
    : m_mayAsk(std::move(mayAsk)), m_limits(limits) {
    m_server.setProxy(QNetworkProxy::NoProxy);
    // Queued, or Qt would go on accepting for as long as a flood lasts, and the window would freeze.
    connect(&m_server, &QTcpServer::newConnection, this, &AdmissionServer::accept, Qt::QueuedConnection);
}

AdmissionServer::~AdmissionServer() {
    // They would report being closed, once the lists are gone.
    for (QTcpSocket* socket : m_server.findChildren<QTcpSocket*>()) {
        socket->disconnect(this);
    }
}

Result<quint16> AdmissionServer::listen(const QHostAddress& address, quint16 port) {
    if (!m_server.listen(address, port) && !m_server.listen(address)) {
        return failure(m_server.errorString());
    }
    return m_server.serverPort();
}

QList<WaitingGuest> AdmissionServer::waiting() const {
    QList<WaitingGuest> guests;
    for (const Caller& caller : m_waiting) {
        guests.append({caller.id, caller.handshake.guestName(), caller.handshake.code()});
    }
    return guests;
}

void AdmissionServer::accept() {
    while (QTcpSocket* socket = m_server.nextPendingConnection()) {
        const QHostAddress address = peerOf(*socket);
        if (socket->state() == QAbstractSocket::ConnectedState && m_mayAsk(address) &&
            std::ranges::count(m_greeted, address, &Caller::address) < maxHandshakesPerAddress) {
            greet(socket, address);
        } else {
            delete socket;
        }
    }
}

void AdmissionServer::greet(QTcpSocket* socket, const QHostAddress& address) {
    // A real guest is through in a moment, so the oldest is the least likely to be one.
    if (m_greeted.size() >= maxHandshakes) {
        hangUp(m_greeted.begin());
    }
    const auto caller =
        m_greeted.insert(m_greeted.end(), {socket, address, new QTimer(socket), HostHandshake()});
    socket->setReadBufferSize(readBufferBytes);
    connect(socket, &QTcpSocket::readyRead, this, [this, caller] { read(caller); });
    connect(socket, &QTcpSocket::disconnected, this, [this, caller] { hangUp(caller); });
    connect(caller->deadline, &QTimer::timeout, this, [this, caller] { hangUp(caller); });
    caller->deadline->start(m_limits.handshake);
    read(caller);
}

void AdmissionServer::read(Callers::iterator caller) {
    using Stage = HostHandshake::Stage;
    HostHandshake& handshake = caller->handshake;
    handshake.receive(caller->socket->read(readBufferBytes));
    const bool isTaken =
        handshake.stage() == Stage::Asked && m_waiting.size() < maxWaitingGuests &&
        std::ranges::count(m_waiting, caller->address, &Caller::address) < maxWaitingGuestsPerAddress &&
        m_quota.take(caller->address, mdnsNow());
    if (isTaken) {
        handshake.reveal();
        caller->id = ++m_lastId;
        caller->deadline->start(m_limits.deciding);
        m_waiting.splice(m_waiting.end(), m_greeted, caller);
    } else if (handshake.stage() == Stage::Asked) {
        handshake.turnAway();
    }
    caller->socket->write(handshake.takeOutput());
    if (handshake.stage() >= Stage::Answered) {
        hangUp(caller);
    } else if (isTaken) {
        emit waitingChanged();
    }
}

void AdmissionServer::answer(quint64 id, const std::optional<QString>& link) {
    const auto caller = std::ranges::find(m_waiting, id, &Caller::id);
    if (caller == m_waiting.end()) {
        return;
    }
    if (!link) {
        m_quota.useUp(caller->address, mdnsNow());
    }
    caller->handshake.answer(link);
    caller->socket->write(caller->handshake.takeOutput());
    hangUp(caller);
}

void AdmissionServer::hangUp(Callers::iterator caller) {
    caller->deadline->disconnect(this);
    caller->socket->disconnect(this);
    // The little that was written fits into the system's buffer, which delivers it after the socket is gone.
    caller->socket->flush();
    caller->socket->deleteLater();
    if (caller->id == 0) {
        m_greeted.erase(caller);
        return;
    }
    m_waiting.erase(caller);
    emit waitingChanged();
}

} // namespace diorama
