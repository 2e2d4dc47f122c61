// A room on this machine: a mesh of local sockets with no hub, so that no one process can freeze the rest.
// Each instance listens, then writes to every other endpoint. Whoever is written to looks for endpoints that
// it lacks, so of two that start at the same moment, at least one finds the other, and both end up connected.
#pragma once

#include "core/net/Channel.h"
#include "core/net/LocalEndpoint.h"
#include "core/net/LocalStream.h"
#include "core/os/LocalSockets.h"

#include <QTimer>

#include <map>

namespace diorama {

class LocalChannel : public Channel {
    Q_OBJECT

public:
    /// The first two are as for `LocalEndpoint::take`.
    LocalChannel(QString room, QString listedName, PeerId self);
    ~LocalChannel() override;

    void open() override;
    void send(const QByteArray& message) override;
    void sendTo(PeerId peer, const QByteArray& message) override;
    bool isAlone() const override;
    std::unique_ptr<Channel> sideChannel(quint64 token) const override;

private:
    void attempt();
    Result<> takeEndpoint();
    void checkEndpoint();
    void acceptReaders();
    void addWriters();
    /// Returns false if the message cannot be sent.
    bool prepareFor(const QByteArray& message);

    QString m_room;
    QString m_listedName;
    PeerId m_self;
    // Declared first, so that the lock outlives the socket file.
    std::unique_ptr<LocalEndpoint> m_endpoint;
    LocalListener m_server{this};
    QTimer m_nextAttempt{this};
    QTimer m_endpointCheck{this};
    std::map<PeerId, LocalWriter> m_writers;
};

} // namespace diorama
