#include "core/net/RouteFinder.h"

namespace diorama {
namespace {

constexpr std::chrono::milliseconds routeHeadStart{300};
/// The direct way waits this long for the system to list its proxies.
constexpr std::chrono::milliseconds lookupHeadStart{1000};
/// The other routes get this long once a proxy has asked for a password, and then the person is asked.
constexpr std::chrono::milliseconds timeBeforeAskingForLogin{2000};
constexpr qsizetype maxProxies = 8;

} // namespace

RouteFinder::RouteFinder(ProxyLookup lookUp, LinkTimeouts timeouts)
    : m_lookUp(std::move(lookUp)), m_timeouts(timeouts) {
    m_headStart.setSingleShot(true);
    m_deadline.setSingleShot(true);
    connect(&m_headStart, &QTimer::timeout, this, &RouteFinder::beginNextTrial);
    connect(&m_deadline, &QTimer::timeout, this, &RouteFinder::giveUp);
}

void RouteFinder::find(const QUrl& relay) {
    stop();
    m_relay = relay;
    m_headStart.start(lookupHeadStart);
    // A slow answer is still good for the next search, and asking again would only queue behind it.
    if (!m_isLookingUp) {
        lookUp();
    }
}

void RouteFinder::stop() {
    m_relay.clear();
    m_headStart.stop();
    m_deadline.stop();
    for (const Trial& trial : std::exchange(m_trials, {})) {
        if (trial.channel) {
            trial.channel->discard();
        }
    }
}

void RouteFinder::lookUp() {
    m_isLookingUp = true;
    m_jobs.run([lookUp = m_lookUp, relay = m_relay] { return lookUp(relay); },
               [this, relay = m_relay](const QList<QNetworkProxy>& proxies) {
                   m_isLookingUp = false;
                   if (relay == m_relay) {
                       takeProxies(proxies);
                   } else if (!m_relay.isEmpty()) {
                       lookUp();
                   }
               });
}

void RouteFinder::takeProxies(const QList<QNetworkProxy>& proxies) {
    const bool hasBegun = !m_trials.isEmpty();
    m_deadline.stop();
    for (const QNetworkProxy& proxy : proxies.mid(0, maxProxies)) {
        if (isDirect(proxy) || proxy.capabilities().testFlag(QNetworkProxy::TunnelingCapability)) {
            addRoute(withLogin(proxy));
        }
    }
    addRoute(QNetworkProxy::NoProxy);
    m_trials.size() == 1 && !hasBegun ? succeed(m_trials.first().route) : beginNextTrial();
}

void RouteFinder::addRoute(const QNetworkProxy& route) {
    const auto isSame = [&](const Trial& trial) {
        return isDirect(route) ? isDirect(trial.route) : trial.route == route;
    };
    if (std::ranges::none_of(m_trials, isSame)) {
        m_trials.append({route, nullptr, {}});
    }
}

void RouteFinder::beginNextTrial() {
    addRoute(QNetworkProxy::NoProxy);
    const auto next =
        std::ranges::find_if(m_trials, [](const Trial& trial) { return !trial.channel && !trial.failure; });
    if (next == m_trials.end()) {
        if (std::ranges::any_of(m_trials, &Trial::channel)) {
            return;
        }
        m_isLookingUp ? m_deadline.start(std::chrono::seconds(m_timeouts.connectTicks)) : giveUp();
        return;
    }
    auto* channel =
        new RelayChannel(sideRoomUrl(m_relay, randomBits()), randomId<PeerId>(), m_timeouts, next->route);
    channel->setParent(this);
    next->channel = channel;
    connect(channel, &Channel::up, this, [this, route = next->route] { succeed(route); });
    connect(channel, &Channel::down, this, [this, index = next - m_trials.begin()] { noteFailure(index); });
    channel->open();
    m_headStart.start(routeHeadStart);
}

void RouteFinder::noteFailure(qsizetype index) {
    Trial& trial = m_trials[index];
    trial.failure = trial.channel->failure();
    std::exchange(trial.channel, nullptr)->discard();
    if (trial.failure->kind == LinkFailure::Kind::Login) {
        if (!trial.route.user().isEmpty()) {
            noteLoginRejected(trial.route);
        }
        m_deadline.start(timeBeforeAskingForLogin);
    }
    beginNextTrial();
}

void RouteFinder::succeed(QNetworkProxy route) {
    stop();
    setProxyAskingForLogin({});
    emit found(route);
}

/// Tells of the direct way and of the first proxy, or else only of the proxy that wants a password.
void RouteFinder::giveUp() {
    LinkFailure failure;
    QString asking;
    for (const Trial& trial : std::as_const(m_trials)) {
        if (!trial.failure) {
            continue;
        }
        if (trial.failure->kind == LinkFailure::Kind::Login) {
            failure = *trial.failure;
            asking = nameOfProxy(trial.route);
            break;
        }
        if (isDirect(trial.route)) {
            failure.kind = trial.failure->kind;
            failure.ofRelay = trial.failure->ofRelay;
        } else if (failure.ofProxy.isEmpty()) {
            failure.ofProxy = trial.failure->text();
        }
    }
    stop();
    setProxyAskingForLogin(asking);
    emit failed(failure);
}

} // namespace diorama
