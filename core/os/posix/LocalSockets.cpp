#include "core/os/LocalSockets.h"

#include "core/os/Descriptor.h"

#include <QFileInfo>
#include <QLocalServer>
#include <QLocalSocket>

#include <fcntl.h>
#include <poll.h>
#include <sys/un.h>

namespace diorama {

/// An address holds only about 100 bytes. A longer path goes by way of its folder, which this keeps open.
struct SocketAddress {
    explicit SocketAddress(const QString& path = {}) : text(path) {
        constexpr qsizetype maxAddressBytes = sizeof(sockaddr_un::sun_path) - 2;
        if (const QFileInfo file(path); QFile::encodeName(path).size() > maxAddressBytes) {
            folder = Descriptor(
                ::open(QFile::encodeName(file.path()).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
            text = QString("/proc/self/fd/%1/%2").arg(folder.number()).arg(file.fileName());
        }
    }

    QString text;
    Descriptor folder;
};

struct LocalListener::State {
    explicit State(QObject* owner) : server(owner) {}

    // Declared first, since the server removes its file by this address.
    SocketAddress address;
    QLocalServer server;
};

LocalListener::LocalListener(QObject* parent) : QObject(parent), m_state(std::make_unique<State>(this)) {
    // Connections wait here while this program is frozen.
    constexpr int maxWaitingConnections = 1024;
    m_state->server.setListenBacklogSize(maxWaitingConnections);
    connect(&m_state->server, &QLocalServer::newConnection, this, &LocalListener::newConnection);
}

LocalListener::~LocalListener() = default;

Result<> LocalListener::listen(const QString& path) {
    close();
    m_state->address = SocketAddress(path);
    QLocalServer::removeServer(m_state->address.text);
    return m_state->server.listen(m_state->address.text) ? Result<>()
                                                         : failure(m_state->server.errorString());
}

void LocalListener::close() {
    m_state->server.close();
}

bool LocalListener::isSomeoneWaiting() const {
    pollfd wanted{int(m_state->server.socketDescriptor()), POLLIN, 0};
    return ::poll(&wanted, 1, 0) > 0;
}

QLocalSocket* LocalListener::nextPendingConnection() {
    return m_state->server.nextPendingConnection();
}

void connectToListener(QLocalSocket& socket, const QString& path) {
    const SocketAddress address(path);
    socket.connectToServer(address.text);
    if (socket.state() == QLocalSocket::ConnectingState) {
        socket.abort();
    }
}

} // namespace diorama
