#include "core/net/Proxies.h"

#include <QHash>

#include <mutex>

namespace diorama {
namespace {

struct ProxyLogins {
    std::mutex mutex;
    QHash<QString, std::pair<QString, QString>> byProxy;
    QHash<QString, std::pair<QString, QString>> rejected;
    QString asking;
};

ProxyLogins& proxyLogins() {
    static ProxyLogins logins;
    return logins;
}

} // namespace

QList<QNetworkProxy> systemProxiesFor(const QUrl& relay) {
    // Left to itself, Qt asks about a bare socket, and so misses the system's proxy for https.
    QUrl url = relay;
    url.setScheme(relay.scheme() == "wss" ? "https" : "http");
    return QNetworkProxyFactory::proxyForQuery(QNetworkProxyQuery(url));
}

QString nameOfProxy(const QNetworkProxy& proxy) {
    QUrl url;
    url.setHost(proxy.hostName());
    url.setPort(proxy.port());
    return url.authority();
}

QString proxyAskingForLogin() {
    const std::scoped_lock lock(proxyLogins().mutex);
    return proxyLogins().asking;
}

void setProxyAskingForLogin(const QString& name) {
    const std::scoped_lock lock(proxyLogins().mutex);
    proxyLogins().asking = name;
}

void setProxyLogin(const QString& name, const QString& user, const QString& password) {
    const std::scoped_lock lock(proxyLogins().mutex);
    proxyLogins().byProxy.insert(name, {user, password});
    proxyLogins().rejected.remove(name);
}

QNetworkProxy withLogin(QNetworkProxy route) {
    const std::scoped_lock lock(proxyLogins().mutex);
    const auto login = proxyLogins().byProxy.constFind(nameOfProxy(route));
    if (login != proxyLogins().byProxy.constEnd()) {
        route.setUser(login->first);
        route.setPassword(login->second);
    }
    if (proxyLogins().rejected.value(nameOfProxy(route)) == std::pair(route.user(), route.password())) {
        route.setUser({});
        route.setPassword({});
    }
    return route;
}

void noteLoginRejected(const QNetworkProxy& route) {
    const std::scoped_lock lock(proxyLogins().mutex);
    proxyLogins().rejected.insert(nameOfProxy(route), {route.user(), route.password()});
}

bool hasRejectedLogin(const QString& name) {
    const std::scoped_lock lock(proxyLogins().mutex);
    return proxyLogins().rejected.contains(name);
}

} // namespace diorama
