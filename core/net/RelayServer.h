// A relay on a thread of its own, for `diorama-relay` and for a room hosted inside the editor.
// It hands each message to the other sockets with the same URL path, reads none and stores nothing.
#pragma once

#include "core/base/CallQueue.h"
#include "core/base/EventLoopThread.h"
#include "core/base/Result.h"
#include "core/net/RelayLimits.h"

#include <QHostAddress>

namespace diorama {

class Relay;

class RelayServer : public QObject {
    Q_OBJECT

public:
    explicit RelayServer(const RelayLimits& limits = {}, QObject* parent = nullptr);
    /// Tells every client that the relay is stopping.
    ~RelayServer() override;

    /// Serves wss:// in place of ws://. Both files are PEM. Call it before `listen`.
    Result<> useCertificate(const QString& chainPath, const QString& keyPath);

    /// Returns the port, which the system chooses if `port` is 0. May be tried again after a failure.
    Result<quint16> listen(const QHostAddress& address, quint16 port);

    /// How many instances on other machines are in its rooms.
    int guests() const { return m_guests; }

signals:
    void guestsChanged(int guests);

private:
    CallQueue m_callQueue;
    std::unique_ptr<EventLoopThread<Relay>> m_relay;
    int m_guests = 0;
};

} // namespace diorama
