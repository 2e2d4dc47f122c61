// Finds the route by which a relay answers: one of the system's proxies, or the direct way.
//
// The routes are tried in the system's order, and the direct way last. Each gets a head start, after which
// the next is tried beside it, so a proxy that swallows connections costs a moment and not a time-out. The
// trials go to side rooms: two sockets of one member in the room itself would put each other out.
#pragma once

#include "core/base/JobRunner.h"
#include "core/net/RelayChannel.h"

namespace diorama {

class RouteFinder : public QObject {
    Q_OBJECT

public:
    RouteFinder(ProxyLookup lookUp, LinkTimeouts timeouts);

    /// Gives up any search that is under way. One of the signals follows.
    void find(const QUrl& relay);
    void stop();

signals:
    void found(const QNetworkProxy& route);
    void failed(const diorama::LinkFailure& failure);

private:
    struct Trial {
        QNetworkProxy route;
        /// Null before it has begun, and after it has failed.
        RelayChannel* channel = nullptr;
        std::optional<LinkFailure> failure;
    };

    void lookUp();
    void takeProxies(const QList<QNetworkProxy>& proxies);
    void addRoute(const QNetworkProxy& route);
    void beginNextTrial();
    void noteFailure(qsizetype index);
    void succeed(QNetworkProxy route);
    void giveUp();

    const ProxyLookup m_lookUp;
    const LinkTimeouts m_timeouts;
    /// Empty between searches.
    QUrl m_relay;
    QList<Trial> m_trials;
    bool m_isLookingUp = false;
    QTimer m_headStart{this};
    QTimer m_deadline{this};
    JobRunner m_jobs;
};

} // namespace diorama
