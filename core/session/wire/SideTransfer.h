// Carries a run of bytes from one instance to one other through a side room, so that it reaches nobody else
// and never holds up a turn. Neither end may be destroyed from within one of its own callbacks.
#pragma once

#include "core/lockstep/Messages.h"
#include "core/net/Channel.h"

#include <deque>

namespace diorama {

using Clock = std::function<Time()>;

/// A transfer that has made no progress for this long has failed.
inline constexpr Time transferTimeout{20'000};

class SideTransfer {
public:
    qsizetype doneBytes() const { return m_done; }
    qsizetype totalBytes() const { return m_total; }
    bool isDone() const { return m_done == m_total; }
    bool hasFailed() const { return m_isDown || m_clock() - m_progressAt > transferTimeout; }

protected:
    SideTransfer(std::unique_ptr<Channel> channel, qsizetype total, Clock clock);
    Q_DISABLE_COPY_MOVE(SideTransfer)
    ~SideTransfer();

    Channel& channel() const { return *m_channel; }
    /// Returns the time.
    Time progressTo(qsizetype done);

private:
    const std::unique_ptr<Channel> m_channel;
    const Clock m_clock;
    const qsizetype m_total;
    qsizetype m_done = 0;
    Time m_progressAt;
    bool m_isDown = false;
};

class Upload : public SideTransfer {
public:
    /// `invite` is called when the side room is open: tell the other end its token and the size.
    Upload(std::unique_ptr<Channel> side, QByteArray bytes, Clock clock, const std::function<void()>& invite);

private:
    void acknowledge(qsizetype received);

    const QByteArray m_bytes;
    qsizetype m_sent = 0;
    /// How much had arrived at each recent moment.
    std::deque<std::pair<Time, qsizetype>> m_recent;
};

class Download : public SideTransfer {
public:
    Download(std::unique_ptr<Channel> side, qsizetype size, Clock clock,
             std::function<void(const QByteArray&)> finish);

private:
    void acknowledge();

    QByteArray m_bytes;
};

} // namespace diorama
