#include "core/session/wire/SideTransfer.h"

namespace diorama {

SideTransfer::SideTransfer(std::unique_ptr<Channel> channel, qsizetype total, Clock clock)
    : m_channel(std::move(channel)), m_clock(std::move(clock)), m_total(total), m_progressAt(m_clock()) {
    QObject::connect(m_channel.get(), &Channel::down, [this] { m_isDown = true; });
    m_channel->open();
}

SideTransfer::~SideTransfer() {
    m_channel->disconnect();
}

Time SideTransfer::progressTo(qsizetype done) {
    m_done = done;
    return m_progressAt = m_clock();
}

Upload::Upload(std::unique_ptr<Channel> side, QByteArray bytes, Clock clock,
               const std::function<void()>& invite)
    : SideTransfer(std::move(side), bytes.size(), std::move(clock)), m_bytes(std::move(bytes)) {
    QObject::connect(&channel(), &Channel::up, invite);
    QObject::connect(&channel(), &Channel::received, [this](const QByteArray& message) {
        if (const qsizetype received = message.toLongLong(); received >= doneBytes() && received <= m_sent) {
            acknowledge(received);
        }
    });
}

void Upload::acknowledge(qsizetype received) {
    constexpr qsizetype chunkBytes = qsizetype{16} * 1024;
    // It all fits in the system's buffers, so closing never waits for a receiver that has frozen.
    constexpr qsizetype widestWindow = 10 * chunkBytes;
    // Only as much is under way as arrives in this time, so heartbeats never queue for longer on a slow link.
    constexpr Time longestQueue{300};

    const Time now = progressTo(received);
    m_recent.emplace_back(now, received);
    while (now - m_recent.front().first > longestQueue) {
        m_recent.pop_front();
    }
    const qsizetype window = std::min(2 * chunkBytes + received - m_recent.front().second, widestWindow);
    while (m_sent < std::min(received + window, totalBytes())) {
        const QByteArray chunk = m_bytes.mid(m_sent, chunkBytes);
        m_sent += chunk.size();
        channel().send(chunk);
    }
}

Download::Download(std::unique_ptr<Channel> side, qsizetype size, Clock clock,
                   std::function<void(const QByteArray&)> finish)
    : SideTransfer(std::move(side), size, std::move(clock)) {
    QObject::connect(&channel(), &Channel::up, [this] { acknowledge(); });
    QObject::connect(&channel(), &Channel::received,
                     [this, finish = std::move(finish)](const QByteArray& chunk) {
                         if (chunk.isEmpty() || chunk.size() > totalBytes() - doneBytes()) {
                             return;
                         }
                         m_bytes += chunk;
                         progressTo(m_bytes.size());
                         acknowledge();
                         if (isDone()) {
                             finish(std::exchange(m_bytes, {}));
                         }
                     });
}

void Download::acknowledge() {
    channel().send(QByteArray::number(doneBytes()));
}

} // namespace diorama
