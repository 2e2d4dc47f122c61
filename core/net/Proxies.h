// The system's proxies, and the passwords that they have asked for. A *route* is a proxy or the direct way.
// Like the system's settings, all this holds for the whole program, and may be called on any thread.
#pragma once

#include <QNetworkProxy>
#include <QUrl>

#include <functional>

namespace diorama {

using ProxyLookup = std::function<QList<QNetworkProxy>(const QUrl& relay)>;

/// In the system's order. It may take seconds, as it may fetch and run a script.
QList<QNetworkProxy> systemProxiesFor(const QUrl& relay);

inline bool isDirect(const QNetworkProxy& route) {
    return route.type() == QNetworkProxy::NoProxy;
}

/// Its host and port, and never its password.
QString nameOfProxy(const QNetworkProxy& proxy);

/// The name of the proxy for want of whose password a relay is out of reach. Empty if there is none.
QString proxyAskingForLogin();
void setProxyAskingForLogin(const QString& name);

/// It is kept in memory until the program ends.
void setProxyLogin(const QString& name, const QString& user, const QString& password);
QNetworkProxy withLogin(QNetworkProxy route);

/// `withLogin` leaves that password out from then on. A school locks an account after a few wrong tries, and
/// a link is retried every two seconds.
void noteLoginRejected(const QNetworkProxy& route);
bool hasRejectedLogin(const QString& name);

} // namespace diorama
