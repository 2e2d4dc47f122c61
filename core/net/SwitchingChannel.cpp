#include "core/net/SwitchingChannel.h"

#include <QTimer>

namespace diorama {

SwitchingChannel::SwitchingChannel(std::unique_ptr<Channel> inner) {
    use(std::move(inner));
}

SwitchingChannel::~SwitchingChannel() {
    use(nullptr);
}

void SwitchingChannel::switchTo(const std::function<std::unique_ptr<Channel>()>& make) {
    use(nullptr);
    use(make());
    m_settling.setRemainingTime(std::chrono::seconds(10));
    open();
}

void SwitchingChannel::cut(const QString& reason) {
    m_reason = reason;
    use(nullptr);
    open();
}

void SwitchingChannel::use(std::unique_ptr<Channel> inner) {
    if (m_inner) {
        m_inner->disconnect(this);
    }
    m_inner = std::move(inner);
    if (!m_inner) {
        return;
    }
    connect(m_inner.get(), &Channel::up, this, &Channel::up);
    connect(m_inner.get(), &Channel::down, this, &Channel::down);
    connect(m_inner.get(), &Channel::received, this, &Channel::received);
    connect(m_inner.get(), &Channel::gone, this, &Channel::gone);
    connect(m_inner.get(), &Channel::secretMismatch, this, [this](const QString& reason) {
        if (reason.isEmpty() || m_settling.hasExpired()) {
            emit secretMismatch(reason);
        }
    });
}

void SwitchingChannel::open() {
    if (m_inner) {
        m_inner->open();
        return;
    }
    QTimer::singleShot(0, this, [this] {
        if (!m_inner) {
            emit down(m_reason);
        }
    });
}

void SwitchingChannel::send(const QByteArray& message) {
    if (m_inner) {
        m_inner->send(message);
    }
}

void SwitchingChannel::sendTo(PeerId peer, const QByteArray& message) {
    if (m_inner) {
        m_inner->sendTo(peer, message);
    }
}

std::optional<std::chrono::milliseconds> SwitchingChannel::roundTrip() const {
    return m_inner ? m_inner->roundTrip() : std::nullopt;
}

std::unique_ptr<Channel> SwitchingChannel::sideChannel(quint64 token) const {
    return m_inner ? m_inner->sideChannel(token) : std::make_unique<SwitchingChannel>(nullptr);
}

} // namespace diorama
