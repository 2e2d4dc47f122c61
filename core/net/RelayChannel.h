// A room on a relay, over one WebSocket. It watches the link, and reconnects with back-off.
#pragma once

#include "core/net/Channel.h"

#include <QTimer>
#include <QUrl>

class QWebSocket;

namespace diorama {

/// In ticks of a second, which stand still with a paused process, so that it does not blame the link.
struct LinkTimeouts {
    int connectTicks = 8;
    int silentTicks = 4;
};

class RelayChannel : public Channel {
    Q_OBJECT

public:
    RelayChannel(QUrl url, PeerId self, LinkTimeouts timeouts = {});
    ~RelayChannel() override;

    void open() override;
    void send(const QByteArray& message) override;
    void sendTo(PeerId peer, const QByteArray& message) override;
    std::optional<std::chrono::milliseconds> roundTrip() const override;
    bool isAlone() const override { return m_isUp && m_isFirst; }
    std::unique_ptr<Channel> sideChannel(quint64 token) const override;

private:
    void attempt();
    void watch(QWebSocket* socket);
    void becomeUp();
    void hearRelay(const QString& text);
    void hearRoom(const QByteArray& message);
    void write(const QByteArray& message);
    void tick();
    void fail(const QString& reason);
    void discardSocket();

    QUrl m_url;
    PeerId m_self;
    LinkTimeouts m_timeouts;
    QWebSocket* m_socket = nullptr;
    QTimer m_nextAttempt{this};
    QTimer m_ticker{this};
    /// Of the latest few pings, in milliseconds.
    QList<quint64> m_roundTrips;
    int m_failures = 0;
    int m_silentTicks = 0;
    bool m_isUp = false;
    bool m_isFirst = false;
};

} // namespace diorama
