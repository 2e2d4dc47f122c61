#include "core/net/Relay.h"

#include "core/net/RelayClient.h"
#include "core/net/RelayMessages.h"

#include <algorithm>

namespace diorama {
namespace {

// The room's path is percent-encoded, so it cannot forge a line.
void logEvent(const char* event, const RelayClient& client, const QByteArray& detail) {
    qCInfo(relayLog, "%s client=%s room=%.200s %s", event, client.origin().constData(),
           client.room().constData(), detail.constData());
}

QByteArray metricHeading(const QByteArray& name, const char* help) {
    const char* type = name.endsWith("_total") ? " counter\n" : " gauge\n";
    return "# HELP " + name + ' ' + help + "\n# TYPE " + name + type;
}

QByteArray metric(const QByteArray& name, const char* help, qint64 value) {
    return metricHeading(name, help) + name + ' ' + QByteArray::number(value) + '\n';
}

} // namespace

Relay::Relay(const RelayLimits& limits)
    : m_limits(limits), m_listener(
                            limits, [this] { return metrics(); }, this) {
    connect(&m_listener, &RelayListener::entered, this, &Relay::admit);
    connect(&m_ticker, &QTimer::timeout, this, &Relay::tick);
    m_ticker.start(std::chrono::seconds(1));
}

Relay::~Relay() {
    for (RelayClient* client : std::as_const(m_clients)) {
        client->close(relayWords::stopping);
    }
}

void Relay::admit(QWebSocket* socket, QTcpSocket* stream) {
    auto* client = new RelayClient(socket, stream, m_limits, this);
    connect(client, &RelayClient::left, this, [this, client](const char* reason) {
        logEvent("left", *client, QByteArray("reason=") + reason);
        ++m_departures[reason];
        removeFromRoom(client);
        client->deleteLater();
    });

    // A client that is back before its old socket is found dead must not be declared gone later.
    for (RelayClient* other : m_rooms.value(client->room())) {
        if (!client->will().isEmpty() && other->will() == client->will()) {
            other->drop("replaced");
            removeFromRoom(other);
        }
    }
    const qsizetype present = m_rooms.value(client->room()).size();
    if (present >= m_limits.socketsPerRoom || m_clients.size() >= m_limits.sockets) {
        client->close(present >= m_limits.socketsPerRoom ? relayWords::roomFull : relayWords::relayFull);
        return;
    }

    m_rooms[client->room()].append(client);
    m_clients.insert(client);
    countGuest(*client, +1);
    connect(client, &RelayClient::received, this,
            [this, client](const QByteArray& message) { forward(client, message); });
    if (m_isHosted) {
        client->tell(relayWords::hosted);
    }
    if (present == 0) {
        client->tell(relayWords::first);
    }
    flushSoon(client);
    logEvent("joined", *client, "sockets=" + QByteArray::number(present + 1));
}

void Relay::forward(const RelayClient* sender, const QByteArray& message) {
    ++m_messages;
    m_messageBytes += message.size();
    const QByteArrayView addressee = relayWords::addresseeOf(message);
    for (RelayClient* client : *m_rooms.constFind(sender->room())) {
        if (client == sender || !relayWords::isFor(addressee, client->will())) {
            continue;
        }
        client->send(message);
        flushSoon(client);
        m_bufferedBytes += message.size();
        if (m_bufferedBytes > m_limits.bufferedBytes) {
            shedBuffers();
        }
    }
}

void Relay::removeFromRoom(RelayClient* client) {
    if (!m_clients.remove(client)) {
        return;
    }
    m_unflushed.remove(client);
    countGuest(*client, -1);
    QList<RelayClient*>& room = m_rooms[client->room()];
    room.removeOne(client);
    if (room.isEmpty()) {
        m_rooms.remove(client->room());
    } else if (!client->will().isEmpty()) {
        for (RelayClient* other : std::as_const(room)) {
            other->tell(QString::fromLatin1(relayWords::willPrefix + client->will()));
            flushSoon(other);
        }
    }
}

void Relay::countGuest(const RelayClient& client, int change) {
    if (!client.isOnOtherMachine()) {
        return;
    }
    const qsizetype before = m_guests.size();
    if ((m_guests[client.will()] += change) == 0) {
        m_guests.remove(client.will());
    }
    if (m_guests.size() != before) {
        emit guestsChanged(static_cast<int>(m_guests.size()));
    }
}

// After all that has been read so far, and before the event loop waits again.
void Relay::flushSoon(RelayClient* client) {
    if (m_unflushed.isEmpty()) {
        const auto flushAll = [this] {
            for (RelayClient* unflushed : std::exchange(m_unflushed, {})) {
                unflushed->flush();
            }
        };
        QMetaObject::invokeMethod(this, flushAll, Qt::QueuedConnection);
    }
    m_unflushed.insert(client);
}

void Relay::tick() {
    for (RelayClient* client : std::as_const(m_clients)) {
        client->tick();
    }
    shedBuffers();
}

void Relay::shedBuffers() {
    m_bufferedBytes = 0;
    for (const RelayClient* client : std::as_const(m_clients)) {
        m_bufferedBytes += client->bufferedBytes();
    }
    while (m_bufferedBytes > m_limits.bufferedBytes) {
        RelayClient* fullest = std::ranges::max(m_clients.values(), {}, &RelayClient::bufferedBytes);
        m_bufferedBytes -= fullest->bufferedBytes();
        fullest->drop("out-of-memory");
    }
}

QByteArray Relay::metrics() const {
    const QByteArray departures = "diorama_relay_departures_total";
    QByteArray text =
        metric("diorama_relay_rooms", "Rooms with a socket in them.", m_rooms.size()) +
        metric("diorama_relay_sockets", "Sockets in all rooms.", m_clients.size()) +
        metric("diorama_relay_buffered_bytes", "Bytes waiting to be sent on.", m_bufferedBytes) +
        metric("diorama_relay_messages_total", "Messages received.", m_messages) +
        metric("diorama_relay_message_bytes_total", "Bytes of messages received.", m_messageBytes) +
        metricHeading(departures, "Sockets that left or were turned away, by reason.");
    for (const auto& [reason, count] : m_departures.asKeyValueRange()) {
        text += departures + "{reason=\"" + reason + "\"} " + QByteArray::number(count) + '\n';
    }
    return text;
}

} // namespace diorama
