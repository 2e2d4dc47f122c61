// A reader's line to the keeper. It can listen and ask, and has no way to write the index.
#pragma once

#include "core/library/election/Claim.h"
#include "core/library/election/Messages.h"

#include <QLocalSocket>

#include <functional>

namespace diorama {

class Reader {
public:
    struct Listener {
        std::function<void(const KeeperMessage&)> heard;
        std::function<void()> lost;
    };

    Reader(const Generation& generation, Listener listener);
    ~Reader();

    bool isConnected() const { return m_socket.state() == QLocalSocket::ConnectedState; }
    void ask(const LibraryRequest& request);
    /// Takes in what has arrived, without waiting.
    void catchUp() { m_socket.waitForReadyRead(0); }

private:
    void read();

    Listener m_listener;
    QLocalSocket m_socket;
};

} // namespace diorama
