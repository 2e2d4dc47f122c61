#include "core/net/LocalStream.h"

#include "core/net/Channel.h"
#include "core/os/LocalSockets.h"

#include <QDeadlineTimer>

namespace diorama {
namespace {

// Both ends are on one machine, so numbers travel in its own byte order.
using FrameLength = quint32;
constexpr FrameLength gapMark = 0xffffffff;

template <typename Number>
QByteArray nativeBytes(Number number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

template <typename Number>
std::optional<Number> peekNumber(QIODevice& device) {
    Number number{};
    const bool isWhole = device.peek(reinterpret_cast<char*>(&number), sizeof number) == sizeof number;
    return isWhole ? std::optional(number) : std::nullopt;
}

} // namespace

LocalWriter::LocalWriter(const QString& path, PeerId self) {
    connectToListener(m_socket, path);
    write(nativeBytes(self));
}

QByteArray LocalWriter::frameOf(const QByteArray& message) {
    return nativeBytes(static_cast<FrameLength>(message.size())) + message;
}

void LocalWriter::write(const QByteArray& frame) {
    if (!isConnected()) {
        return;
    }
    // Writing resumes well below the limit, so that one stall makes one gap.
    const qsizetype limit = m_isDropping ? maxQueuedBytes / 2 : maxQueuedBytes;
    const bool wasDropping = std::exchange(m_isDropping, m_socket.bytesToWrite() + frame.size() > limit);
    if (!m_isDropping) {
        m_socket.write(frame);
    } else if (!wasDropping) {
        m_socket.write(nativeBytes(gapMark));
    }
    m_socket.flush();
}

void LocalWriter::drain(const QDeadlineTimer& deadline) {
    while (isConnected() && m_socket.bytesToWrite() > 0 &&
           m_socket.waitForBytesWritten(static_cast<int>(deadline.remainingTime()))) {
    }
}

LocalReader::LocalReader(QLocalSocket* socket, QObject* parent) : QObject(parent), m_socket(socket) {
    socket->setParent(this);
    connect(socket, &QLocalSocket::readyRead, this, &LocalReader::read);
    connect(socket, &QLocalSocket::disconnected, this, &LocalReader::finish);
}

void LocalReader::read() {
    if (!m_writer) {
        m_writer = peekNumber<PeerId>(*m_socket);
        if (!m_writer) {
            return;
        }
        m_socket->skip(sizeof(PeerId));
    }
    while (const auto length = peekNumber<FrameLength>(*m_socket)) {
        if (*length == gapMark) {
            m_socket->skip(sizeof(FrameLength));
            emit interrupted(*m_writer);
        } else if (*length > maxMessageBytes) {
            finish();
            return;
        } else if (m_socket->bytesAvailable() - qint64{sizeof(FrameLength)} < *length) {
            return;
        } else {
            m_socket->skip(sizeof(FrameLength));
            emit received(m_socket->read(*length));
        }
    }
}

void LocalReader::finish() {
    m_socket->disconnect(this);
    deleteLater();
    if (m_writer) {
        emit interrupted(*m_writer);
    }
}

} // namespace diorama
