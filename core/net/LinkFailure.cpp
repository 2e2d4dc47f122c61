#include "core/net/LinkFailure.h"

#include "core/base/Text.h"
#include "core/net/RelayMessages.h"

#include <QWebSocket>

namespace diorama {

QString describeLinkFailure(const QWebSocket& socket, const QString& relay, bool wasUp) {
    const QString said = socket.closeReason();
    if (said == relayWords::stopping) {
        return Text::tr("The relay at %1 was stopped.").arg(relay);
    }
    if (said == relayWords::roomFull) {
        return Text::tr("The room on the relay at %1 is full.").arg(relay);
    }
    if (said == relayWords::relayFull) {
        return Text::tr("The relay at %1 is full.").arg(relay);
    }
    if (wasUp) {
        return Text::tr("The connection to the relay at %1 was lost.").arg(relay);
    }
    switch (socket.error()) {
    case QAbstractSocket::ConnectionRefusedError:
        return Text::tr("No relay is running at %1. Check the link, and that the host is sharing.")
            .arg(relay);
    case QAbstractSocket::HostNotFoundError:
        return Text::tr("Cannot find %1. Check the link and your network.").arg(relay);
    case QAbstractSocket::SslHandshakeFailedError:
    case QAbstractSocket::SslInternalError:
        return Text::tr("Cannot make a secure connection to %1: %2").arg(relay, socket.errorString());
    case QAbstractSocket::RemoteHostClosedError:
        return Text::tr("%1 hung up. Check whether its links begin with ws:// or wss://.").arg(relay);
    case QAbstractSocket::UnknownSocketError:
        // The connection itself is sound, so the fault is in the answer.
        return Text::tr("%1 answers, but not as a relay. Check the link's port and path.").arg(relay);
    default:
        return Text::tr("Cannot reach the relay at %1: %2").arg(relay, socket.errorString());
    }
}

} // namespace diorama
