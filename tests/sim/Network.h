// Channels that promise no more than the real ones: order for each sender, and otherwise delays and losses.
#pragma once

#include "core/net/Channel.h"
#include "tests/sim/Timeline.h"

namespace diorama::test {

/// One process's place on the network.
struct Plug {
    PeerId peer{};
    /// Runs something in the process, once it is awake and if it still lives.
    std::function<void(std::function<void()>)> run;
    /// Messages cross only between plugs on one side.
    int side = 0;
    Time extraDelay{};
    /// In each direction; zero for no limit. What is sent faster waits in a queue.
    qsizetype bytesPerMillisecond = 0;
    /// When each of those queues will be empty, counted in bytes' worth of time.
    qint64 upBusyUntil = 0;
    qint64 downBusyUntil = 0;
    /// A link that stalls loses nothing: what it sends, or is sent, waits until then.
    Time upStalledUntil{};
    Time downStalledUntil{};
    bool isLinked = true;
    /// What it has sent and has not yet arrived is lost, so its last words reach only some.
    bool hasCrashed = false;
};

class Network {
public:
    explicit Network(Timeline& timeline) : m_timeline(timeline) {}

    std::unique_ptr<Channel> channelFor(const std::shared_ptr<Plug>& plug, quint64 room = 0);
    /// Its channels go down or come up, as when a relay is lost.
    void setLinked(Plug& plug, bool isLinked);
    /// As a sealed channel does that hears only people with another secret.
    void warnOfSecret(const Plug& plug, const QString& warning);

    Time delay{1};
    Time jitter{};
    /// Without this it is a plain broadcast server, which tells nobody who is there or has gone, and passes
    /// every message to all.
    bool knowsMembers = true;
    /// May change a message on its way to one receiver.
    std::function<QByteArray(PeerId to, const QByteArray& message)> meddle;
    /// Is told of each message as it is sent.
    std::function<void(PeerId from, const QByteArray& message)> overhear;
    /// What has reached each peer, in all rooms.
    std::map<PeerId, qsizetype> receivedBytes;

private:
    class Socket;

    void raise(quint64 serial);
    void lower(Socket& socket);
    void post(const Socket& sender, PeerId to, const QByteArray& message);
    /// With no `bytes` it is the relay's own word, which a crash does not cut off.
    void broadcast(const Socket& sender, PeerId to, qsizetype bytes,
                   const std::function<void(Socket&)>& arrive);

    Timeline& m_timeline;
    std::map<quint64, Socket*> m_sockets;
    quint64 m_lastSerial = 0;
    std::map<std::pair<quint64, quint64>, Time> m_lastArrivals;
};

} // namespace diorama::test
