// A room on a relay, over one WebSocket. It watches the link, and reconnects with back-off.
#pragma once

#include "core/net/Channel.h"
#include "core/net/LinkFailure.h"
#include "core/net/Proxies.h"

#include <QTimer>

class QWebSocket;

namespace diorama {

class RouteFinder;

/// In ticks of a second, which stand still with a paused process, so that it does not blame the link.
struct LinkTimeouts {
    int connectTicks = 8;
    int silentTicks = 4;
};

QUrl sideRoomUrl(QUrl room, quint64 token);

class RelayChannel : public Channel {
    Q_OBJECT

public:
    /// It finds a route, and keeps to it for as long as that works.
    RelayChannel(QUrl url, PeerId self, LinkTimeouts timeouts = {}, ProxyLookup lookUp = systemProxiesFor);
    /// It goes by this route and no other.
    RelayChannel(QUrl url, PeerId self, LinkTimeouts timeouts, const QNetworkProxy& route);
    ~RelayChannel() override;

    void open() override;
    void send(const QByteArray& message) override;
    void sendTo(PeerId peer, const QByteArray& message) override;
    std::optional<std::chrono::milliseconds> roundTrip() const override;
    bool isAlone() const override { return m_isUp && m_isFirst; }
    std::unique_ptr<Channel> sideChannel(quint64 token) const override;

    bool isUp() const { return m_isUp; }
    const QUrl& url() const { return m_url; }
    /// Why it last went down.
    const LinkFailure& failure() const { return m_failure; }
    /// Whether the relay has said that it runs inside a member.
    bool isRelayHosted() const { return m_isRelayHosted; }
    /// This end of the link. Null while that is down, and behind a proxy.
    QHostAddress localAddress() const;

    /// Goes on at another relay, by a route that has just worked. If the link is up, `down` comes with
    /// `reason`.
    void moveTo(const QUrl& url, const QNetworkProxy& route, const QString& reason);
    std::optional<QNetworkProxy> route() const { return m_route; }
    /// Falls silent now, and is deleted later. Unlike deleting, this may be done from one of its signals.
    void discard();

private:
    void attempt();
    void findRoute();
    void connectBy(const QNetworkProxy& route);
    void watch(QWebSocket* socket);
    void becomeUp();
    void hearRelay(const QString& text);
    void hearRoom(const QByteArray& message);
    void write(const QByteArray& message);
    void tick();
    void fail(const LinkFailure& failure);
    void discardSocket();

    QUrl m_url;
    PeerId m_self;
    LinkTimeouts m_timeouts;
    /// Empty if the route is fixed.
    ProxyLookup m_lookUp;
    std::unique_ptr<RouteFinder> m_routeFinder;
    std::optional<QNetworkProxy> m_route;
    LinkFailure m_failure;
    QWebSocket* m_socket = nullptr;
    QTimer m_nextAttempt{this};
    QTimer m_ticker{this};
    /// Of the latest few pings, in milliseconds.
    QList<quint64> m_roundTrips;
    int m_failures = 0;
    int m_silentTicks = 0;
    bool m_isUp = false;
    bool m_isFirst = false;
    bool m_isRelayHosted = false;
};

} // namespace diorama
