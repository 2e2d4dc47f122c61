// The two ends of a one-way stream of messages between instances on one machine: the writer's id, then each
// message after its length. One way, because Qt discards what a socket has not read when a write to it fails.
#pragma once

#include "core/base/Ids.h"

#include <QLocalSocket>

class QDeadlineTimer;

namespace diorama {

class LocalWriter {
public:
    LocalWriter(const QString& path, PeerId self);

    /// Made once for all readers.
    static QByteArray frameOf(const QByteArray& message);

    bool isConnected() const { return m_socket.state() == QLocalSocket::ConnectedState; }
    /// Never blocks. A reader that is too far behind gets a mark in place of what it misses.
    void write(const QByteArray& frame);
    void drain(const QDeadlineTimer& deadline);

private:
    QLocalSocket m_socket;
    bool m_isDropping = false;
};

/// Deletes itself at the end of its stream.
class LocalReader : public QObject {
    Q_OBJECT

public:
    LocalReader(QLocalSocket* socket, QObject* parent);

signals:
    void received(const QByteArray& message);
    /// The stream ended, or messages are missing from it.
    void interrupted(diorama::PeerId writer);

private:
    void read();
    void finish();

    QLocalSocket* m_socket;
    std::optional<PeerId> m_writer;
};

} // namespace diorama
