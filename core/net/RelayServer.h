// A relay on a thread of its own, for `diorama-relay` and for a room hosted inside the editor.
// It hands each message to the other sockets with the same URL path, reads none and stores nothing.
#pragma once

#include "core/base/EventLoopThread.h"
#include "core/base/Result.h"
#include "core/net/RelayLimits.h"

#include <QHostAddress>

#include <atomic>

namespace diorama {

class Relay;

/// It may be used and destroyed on any thread.
class RelayServer {
public:
    explicit RelayServer(const RelayLimits& limits = {});
    /// Tells every client that the relay is stopping.
    ~RelayServer();

    /// Tells each client that the relay runs inside a member. Call it before `listen`.
    void sayHosted();
    /// Serves wss:// in place of ws://. Both files are PEM. Call it before `listen`.
    Result<> useCertificate(const QString& chainPath, const QString& keyPath);

    /// Returns the port, which the system chooses if `port` is 0. May be tried again after a failure.
    Result<quint16> listen(const QHostAddress& address, quint16 port);

    /// How many instances on other machines are in its rooms.
    int guests() const { return m_guests; }

private:
    std::atomic<int> m_guests = 0;
    std::unique_ptr<EventLoopThread<Relay>> m_relay;
};

} // namespace diorama
