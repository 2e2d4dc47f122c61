#include "core/net/LocalChannel.h"

#include <QDeadlineTimer>

namespace diorama {
namespace {

constexpr std::chrono::seconds endpointRetryTime{2};

} // namespace

LocalChannel::LocalChannel(QString room, QString listedName, PeerId self)
    : m_room(std::move(room)), m_listedName(std::move(listedName)), m_self(self) {
    m_nextAttempt.setSingleShot(true);
    connect(&m_nextAttempt, &QTimer::timeout, this, &LocalChannel::attempt);
    connect(&m_endpointCheck, &QTimer::timeout, this, &LocalChannel::checkEndpoint);
    connect(&m_server, &LocalListener::newConnection, this, &LocalChannel::acceptReaders);
}

LocalChannel::~LocalChannel() {
    qDeleteAll(findChildren<LocalReader*>(Qt::FindDirectChildrenOnly));
    const QDeadlineTimer deadline(maxFlushTime);
    for (auto& [peer, writer] : m_writers) {
        writer.drain(deadline);
    }
    // Before the others hear that we are gone, so that their locks agree.
    m_server.close();
    m_endpoint.reset();
}

void LocalChannel::open() {
    if (!m_endpoint) {
        m_nextAttempt.start(0);
    }
}

void LocalChannel::attempt() {
    clearAbandonedEndpoints();
    if (const auto taken = takeEndpoint(); !taken) {
        m_nextAttempt.start(endpointRetryTime);
        emit down(taken.error());
        return;
    }
    addWriters();
    emit up();
}

Result<> LocalChannel::takeEndpoint() {
    auto endpoint = LocalEndpoint::take(m_room, m_listedName, m_self);
    if (!endpoint) {
        return failure(endpoint.error());
    }
    if (const Result<> listening = m_server.listen((*endpoint)->socketPath(m_self)); !listening) {
        return failure(tr("Cannot open a room on this computer: %1").arg(listening.error()));
    }
    m_endpoint = std::move(*endpoint);
    m_endpointCheck.start(endpointRetryTime);
    return {};
}

/// A logout removes the runtime folder from under a program that stays, and newcomers would not find it.
void LocalChannel::checkEndpoint() {
    if (m_endpoint->isInPlace()) {
        return;
    }
    m_endpointCheck.stop();
    qDeleteAll(findChildren<LocalReader*>(Qt::FindDirectChildrenOnly));
    m_writers.clear();
    m_server.close();
    m_endpoint.reset();
    m_nextAttempt.start(0);
    emit down(tr("The folder in which this computer's rooms meet was removed."));
}

void LocalChannel::acceptReaders() {
    while (QLocalSocket* socket = m_server.nextPendingConnection()) {
        const auto* reader = new LocalReader(socket, this);
        connect(reader, &LocalReader::received, this, &Channel::received);
        connect(reader, &LocalReader::interrupted, this, &Channel::gone);
    }
    addWriters();
}

void LocalChannel::addWriters() {
    const auto isLost = [](const auto& entry) { return !entry.second.isConnected(); };
    std::erase_if(m_writers, isLost);
    for (const PeerId peer : m_endpoint->occupants()) {
        if (peer != m_self) {
            m_writers.try_emplace(peer, m_endpoint->socketPath(peer), m_self);
        }
    }
    // One that does not answer yet will find us when it does.
    std::erase_if(m_writers, isLost);
}

bool LocalChannel::prepareFor(const QByteArray& message) {
    if (!m_endpoint || message.size() > maxMessageBytes) {
        return false;
    }
    // A newcomer is up as soon as its connection waits here, and must not miss this message. Accepting it
    // is left to the event loop, which may have seen it too and would then block on the empty queue.
    if (m_server.isSomeoneWaiting()) {
        addWriters();
    }
    return true;
}

void LocalChannel::send(const QByteArray& message) {
    if (prepareFor(message)) {
        const QByteArray frame = LocalWriter::frameOf(message);
        for (auto& [peer, writer] : m_writers) {
            writer.write(frame);
        }
    }
}

void LocalChannel::sendTo(PeerId peer, const QByteArray& message) {
    if (prepareFor(message) && m_writers.contains(peer)) {
        m_writers.at(peer).write(LocalWriter::frameOf(message));
    }
}

bool LocalChannel::isAlone() const {
    return m_endpoint && m_endpoint->occupants() == QList{m_self};
}

std::unique_ptr<Channel> LocalChannel::sideChannel(quint64 token) const {
    return std::make_unique<LocalChannel>(toHex(digestOf((m_room + hexOf(token)).toLatin1())), QString(),
                                          m_self);
}

} // namespace diorama
