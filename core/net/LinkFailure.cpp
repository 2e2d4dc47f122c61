#include "core/net/LinkFailure.h"

#include "core/base/Text.h"
#include "core/net/Proxies.h"
#include "core/net/RelayMessages.h"

#include <QWebSocket>

namespace diorama {
namespace {

using FailureKind = LinkFailure::Kind;

LinkFailure describeDirectFailure(const QWebSocket& socket, const QString& relay) {
    switch (socket.error()) {
    case QAbstractSocket::ConnectionRefusedError:
        return {
            FailureKind::NoRelay,
            Text::tr("No relay is running at %1. Check the link, and that the host is sharing.").arg(relay)};
    case QAbstractSocket::HostNotFoundError:
        return {FailureKind::Other, Text::tr("Cannot find %1. Check the link and your network.").arg(relay)};
    case QAbstractSocket::SslHandshakeFailedError:
    case QAbstractSocket::SslInternalError:
        return {FailureKind::Other,
                Text::tr("Cannot make a secure connection to %1: %2").arg(relay, socket.errorString())};
    case QAbstractSocket::RemoteHostClosedError:
        return {FailureKind::Other,
                Text::tr("%1 hung up. Check whether its links begin with ws:// or wss://.").arg(relay)};
    case QAbstractSocket::UnknownSocketError:
        // The connection itself is sound, so the fault is in the answer.
        return {FailureKind::Other,
                Text::tr("%1 answers, but not as a relay. Check the link's port and path.").arg(relay)};
    default:
        return {FailureKind::OutOfReach,
                Text::tr("Cannot reach the relay at %1: %2").arg(relay, socket.errorString())};
    }
}

LinkFailure describeProxyFailure(const QWebSocket& socket, const QString& relay) {
    const QString proxy = nameOfProxy(socket.proxy());
    switch (socket.error()) {
    case QAbstractSocket::ProxyAuthenticationRequiredError:
        return {FailureKind::Login,
                {},
                socket.proxy().user().isEmpty() && !hasRejectedLogin(proxy)
                    ? Text::tr("The proxy %1 asks for a user name and a password.").arg(proxy)
                    : Text::tr("The proxy %1 does not accept that user name and password.").arg(proxy)};
    case QAbstractSocket::ProxyConnectionRefusedError:
    case QAbstractSocket::ProxyConnectionTimeoutError:
    case QAbstractSocket::ProxyNotFoundError:
    case QAbstractSocket::NetworkError:
        return {FailureKind::OutOfReach, {}, Text::tr("The proxy %1 cannot be reached.").arg(proxy)};
    case QAbstractSocket::SocketAccessError:
        return {FailureKind::OutOfReach,
                {},
                Text::tr("The proxy %1 forbids connections to %2.").arg(proxy, relay)};
    default:
        return {
            FailureKind::OutOfReach,
            {},
            Text::tr("The proxy %1 made no connection to %2 (%3).").arg(proxy, relay, socket.errorString())};
    }
}

} // namespace

LinkFailure describeLinkFailure(const QWebSocket& socket, const QString& relay, bool wasUp) {
    const QString said = socket.closeReason();
    if (said == relayWords::stopping) {
        return {FailureKind::NoRelay, Text::tr("The relay at %1 was stopped.").arg(relay)};
    }
    if (said == relayWords::roomFull) {
        return {FailureKind::Other, Text::tr("The room on the relay at %1 is full.").arg(relay)};
    }
    if (said == relayWords::relayFull) {
        return {FailureKind::Other, Text::tr("The relay at %1 is full.").arg(relay)};
    }
    if (wasUp) {
        return {FailureKind::OutOfReach, Text::tr("The connection to the relay at %1 was lost.").arg(relay)};
    }
    return isDirect(socket.proxy()) ? describeDirectFailure(socket, relay)
                                    : describeProxyFailure(socket, relay);
}

LinkFailure describeSilence(const QNetworkProxy& route, const QString& relay, bool wasUp) {
    if (wasUp) {
        return {FailureKind::OutOfReach, Text::tr("The relay at %1 has stopped answering.").arg(relay)};
    }
    if (isDirect(route)) {
        return {FailureKind::OutOfReach,
                Text::tr("The relay at %1 does not answer. Check the link, the network and any firewall.")
                    .arg(relay)};
    }
    return {FailureKind::OutOfReach, {}, Text::tr("The proxy %1 does not answer.").arg(nameOfProxy(route))};
}

} // namespace diorama
