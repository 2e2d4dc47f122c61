#include "tests/sim/Network.h"

namespace diorama::test {

namespace {

/// When so many bytes, which are ready at that time, have passed a link.
Time afterQueue(qint64& busyUntil, qsizetype rate, Time ready, qsizetype bytes) {
    if (rate == 0) {
        return ready;
    }
    busyUntil = std::max(busyUntil, ready.count() * rate) + bytes;
    return Time(busyUntil / rate);
}

} // namespace

class Network::Socket : public Channel {
public:
    Socket(Network& network, std::shared_ptr<Plug> plug, quint64 room)
        : network(network), plug(std::move(plug)), room(room), serial(++network.m_lastSerial) {
        network.m_sockets[serial] = this;
    }

    ~Socket() override {
        network.lower(*this);
        network.m_sockets.erase(serial);
    }

    Q_DISABLE_COPY_MOVE(Socket)

    void open() override { network.raise(serial); }

    void send(const QByteArray& message) override { network.post(*this, everyone, message); }
    void sendTo(PeerId peer, const QByteArray& message) override { network.post(*this, peer, message); }

    std::optional<Time> roundTrip() const override {
        return network.delay + network.jitter / 2 + 2 * plug->extraDelay;
    }

    bool isAlone() const override {
        return network.knowsMembers && std::ranges::none_of(network.m_sockets, [&](const auto& entry) {
                   return entry.second != this && entry.second->room == room && entry.second->connection != 0;
               });
    }

    std::unique_ptr<Channel> sideChannel(quint64 token) const override {
        return network.channelFor(plug, token);
    }

    Network& network;
    const std::shared_ptr<Plug> plug;
    const quint64 room;
    const quint64 serial;
    /// Zero while it is down. What was meant for an earlier one is lost.
    quint64 connection = 0;
};

std::unique_ptr<Channel> Network::channelFor(const std::shared_ptr<Plug>& plug, quint64 room) {
    return std::make_unique<Socket>(*this, plug, room);
}

void Network::setLinked(Plug& plug, bool isLinked) {
    plug.isLinked = isLinked;
    for (const auto& [serial, socket] : m_sockets) {
        if (socket->plug.get() == &plug) {
            if (!isLinked) {
                lower(*socket);
            }
            raise(serial);
        }
    }
}

void Network::warnOfSecret(const Plug& plug, const QString& warning) {
    for (const auto& [serial, socket] : m_sockets) {
        if (socket->plug.get() == &plug) {
            emit socket->secretMismatch(warning);
        }
    }
}

/// An attempt to connect, which fails if the plug is not linked.
void Network::raise(quint64 serial) {
    const auto attempt = [this, serial] {
        const auto found = m_sockets.find(serial);
        Socket* socket = found == m_sockets.end() ? nullptr : found->second;
        if (socket && !socket->plug->isLinked) {
            emit socket->down("The link is down.");
        } else if (socket && socket->connection == 0) {
            socket->connection = ++m_lastSerial;
            emit socket->up();
        }
    };
    m_timeline.after(delay + m_timeline.upTo(jitter),
                     [plug = m_sockets.at(serial)->plug, attempt] { plug->run(attempt); });
}

void Network::lower(Socket& socket) {
    if (std::exchange(socket.connection, 0) != 0 && knowsMembers) {
        broadcast(socket, everyone, 0, [peer = socket.plug->peer](Socket& other) { emit other.gone(peer); });
    }
}

void Network::post(const Socket& sender, PeerId to, const QByteArray& message) {
    if (sender.connection == 0) {
        return;
    }
    if (overhear) {
        overhear(sender.plug->peer, message);
    }
    broadcast(sender, knowsMembers ? to : everyone, message.size(), [this, message](Socket& socket) {
        receivedBytes[socket.plug->peer] += message.size();
        emit socket.received(meddle ? meddle(socket.plug->peer, message) : message);
    });
}

void Network::broadcast(const Socket& sender, PeerId to, qsizetype bytes,
                        const std::function<void(Socket&)>& arrive) {
    const auto shared = std::make_shared<std::function<void(Socket&)>>(arrive);
    Plug& from = *sender.plug;
    const Time ready = std::max(m_timeline.now(), from.upStalledUntil);
    const Time sent = afterQueue(from.upBusyUntil, from.bytesPerMillisecond, ready, bytes) + from.extraDelay;
    for (const auto& [serial, receiver] : m_sockets) {
        if (receiver == &sender || receiver->room != sender.room || receiver->connection == 0 ||
            receiver->plug->side != from.side || (to != everyone && to != receiver->plug->peer)) {
            continue;
        }
        Time& arrival = m_lastArrivals[{sender.serial, serial}];
        Plug& plug = *receiver->plug;
        const Time passed = afterQueue(plug.downBusyUntil, plug.bytesPerMillisecond,
                                       std::max(sent, plug.downStalledUntil), bytes);
        arrival = std::max(arrival, passed + delay + m_timeline.upTo(jitter) + plug.extraDelay);
        const auto deliver = [this, shared, id = serial, connection = receiver->connection] {
            if (const auto found = m_sockets.find(id);
                found != m_sockets.end() && found->second->connection == connection) {
                (*shared)(*found->second);
            }
        };
        m_timeline.at(arrival, [from = sender.plug, to = receiver->plug, deliver, mayBeCutOff = bytes > 0] {
            if (!mayBeCutOff || !from->hasCrashed) {
                to->run(deliver);
            }
        });
    }
}

} // namespace diorama::test
