// The rooms of a relay. It lives on RelayServer's thread.
#pragma once

#include "core/net/RelayListener.h"

#include <QMap>
#include <QSet>
#include <QTimer>

namespace diorama {

class RelayClient;

class Relay : public QObject {
    Q_OBJECT

public:
    explicit Relay(const RelayLimits& limits);
    ~Relay() override;

    RelayListener& door() { return m_listener; }
    void sayHosted() { m_isHosted = true; }

signals:
    void guestsChanged(int guests);

private:
    void admit(QWebSocket* socket, QTcpSocket* stream);
    void forward(const RelayClient* sender, const QByteArray& message);
    void removeFromRoom(RelayClient* client);
    void countGuest(const RelayClient& client, int change);
    void flushSoon(RelayClient* client);
    void tick();
    void shedBuffers();
    QByteArray metrics() const;

    RelayLimits m_limits;
    bool m_isHosted = false;
    RelayListener m_listener;
    QTimer m_ticker{this};
    QHash<QByteArray, QList<RelayClient*>> m_rooms;
    QSet<RelayClient*> m_clients;
    QSet<RelayClient*> m_unflushed;
    /// Sockets by will: an instance leaves the same one in its room and in side rooms.
    QHash<QByteArray, int> m_guests;
    /// Exact at each tick, and too high in between.
    qsizetype m_bufferedBytes = 0;
    qint64 m_messages = 0;
    qint64 m_messageBytes = 0;
    QMap<QByteArray, qint64> m_departures;
};

} // namespace diorama
