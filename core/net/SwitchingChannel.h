// One channel to its user, behind which another can take the place of the first, as when a room moves to a
// new secret.
#pragma once

#include "core/net/Channel.h"

#include <QDeadlineTimer>

namespace diorama {

class SwitchingChannel : public Channel {
public:
    /// With no channel, the link is down.
    explicit SwitchingChannel(std::unique_ptr<Channel> inner);
    ~SwitchingChannel() override;

    /// The first has sent all that it was given before `make` is called. `up` follows, as after a lost link.
    void switchTo(const std::function<std::unique_ptr<Channel>()>& make);
    /// The link is down until the next switch.
    void cut(const QString& reason);

    void open() override;
    void send(const QByteArray& message) override;
    void sendTo(PeerId peer, const QByteArray& message) override;
    std::optional<std::chrono::milliseconds> roundTrip() const override;
    bool isAlone() const override { return !m_inner || m_inner->isAlone(); }
    std::unique_ptr<Channel> sideChannel(quint64 token) const override;

private:
    void use(std::unique_ptr<Channel> inner);

    std::unique_ptr<Channel> m_inner;
    QString m_reason;
    /// Until then, others with another secret may only be slower to switch.
    QDeadlineTimer m_settling{0};
};

} // namespace diorama
