// One socket in a relay's room, kept within the relay's limits.
#pragma once

#include "core/net/RelayLimits.h"

#include <QPointer>
#include <QTcpSocket>

class QWebSocket;

namespace diorama {

class RelayClient : public QObject {
    Q_OBJECT

public:
    RelayClient(QWebSocket* socket, QTcpSocket* stream, const RelayLimits& limits, QObject* parent);
    ~RelayClient() override;

    const QByteArray& room() const { return m_room; }
    const QByteArray& will() const { return m_will; }
    /// Its address and port.
    const QByteArray& origin() const { return m_origin; }
    bool isOnOtherMachine() const { return m_isOnOtherMachine; }
    /// Waiting to be written, or part of a message that is not yet whole.
    qsizetype bufferedBytes() const;

    /// Both wait for `flush`, so that many messages share a system call.
    void send(const QByteArray& message);
    void tell(const QString& text);
    void flush();

    /// To be called once a second.
    void tick();
    /// With one of `relayWords`.
    void close(const char* reason);
    /// Frees its buffers at once.
    void drop(const char* reason);

signals:
    void received(const QByteArray& message);
    /// Comes once, from the event loop, after its last message.
    void left(const char* reason);

private:
    void take(const QByteArray& message);
    void leave(const char* reason);
    qsizetype queuedBytes() const;

    QWebSocket* m_socket;
    // Qt deletes it soon after it disconnects.
    QPointer<QTcpSocket> m_stream;
    const RelayLimits& m_limits;
    QByteArray m_room;
    QByteArray m_will;
    QByteArray m_origin;
    bool m_isOnOtherMachine;
    bool m_hasLeft = false;
    qsizetype m_messagesThisSecond = 0;
    qsizetype m_bytesThisSecond = 0;
    qsizetype m_partBytes = 0;
    int m_secondsUnheard = 0;
    int m_secondsUnwritten = 0;
};

} // namespace diorama
