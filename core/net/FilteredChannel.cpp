#include "core/net/FilteredChannel.h"

namespace diorama {

FilteredChannel::FilteredChannel(std::unique_ptr<Channel> inner) : m_inner(std::move(inner)) {
    m_inner->setParent(this);
    connect(m_inner.get(), &Channel::up, this, [this] {
        m_wasFirst = m_inner->isAlone();
        begin();
        emit up();
    });
    connect(m_inner.get(), &Channel::down, this, &Channel::down);
    connect(m_inner.get(), &Channel::gone, this, &Channel::gone);
    connect(m_inner.get(), &Channel::received, this, [this](const QByteArray& message) { filter(message); });

    // A stranger may merely have been quicker to speak than a member.
    m_warningDelay.setInterval(std::chrono::milliseconds(500));
    m_warningDelay.setSingleShot(true);
    connect(&m_warningDelay, &QTimer::timeout, this, [this] { emit secretMismatch(m_warning); });
}

void FilteredChannel::noteUnderstood() {
    if (std::exchange(m_hasUnderstood, true)) {
        return;
    }
    const bool hasWarned = !m_warning.isEmpty() && !m_warningDelay.isActive();
    m_warningDelay.stop();
    if (hasWarned) {
        emit secretMismatch({});
    }
}

void FilteredChannel::noteStranger(const QString& warning) {
    if (!m_hasUnderstood && !m_wasFirst && m_warning.isEmpty()) {
        m_warning = warning;
        m_warningDelay.start();
    }
}

} // namespace diorama
