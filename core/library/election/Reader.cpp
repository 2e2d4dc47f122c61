#include "core/library/election/Reader.h"

#include "core/os/LocalSockets.h"

namespace diorama {

Reader::Reader(const Generation& generation, Listener listener) : m_listener(std::move(listener)) {
    m_socket.setReadBufferSize(maxLibraryMessageBytes);
    QObject::connect(&m_socket, &QLocalSocket::readyRead, &m_socket, [this] { read(); });
    QObject::connect(&m_socket, &QLocalSocket::disconnected, &m_socket, [this] { m_listener.lost(); });
    connectToListener(m_socket, generation.folder() + u'/' + keeperSocketName);
}

Reader::~Reader() {
    m_socket.disconnect(&m_socket);
}

void Reader::ask(const LibraryRequest& request) {
    if (isConnected()) {
        m_socket.write(lineOf(request));
    }
}

void Reader::read() {
    while (m_socket.canReadLine()) {
        // A keeper that speaks a later language is at least not frozen.
        m_listener.heard(keeperMessageFrom(m_socket.readLine()).value_or(KeeperMessage()));
    }
}

} // namespace diorama
