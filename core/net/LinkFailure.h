// Says why a link to a relay fell, in words that tell a person what to do.
#pragma once

#include <QString>

class QNetworkProxy;
class QWebSocket;

namespace diorama {

struct LinkFailure {
    enum class Kind {
        /// The machine is there, and its relay is not.
        NoRelay,
        /// Nothing tells whether the fault is at this end, at that one or in between.
        OutOfReach,
        /// A proxy wants a user name and a password.
        Login,
        Other,
    };

    Kind kind = Kind::Other;
    /// A sentence about the relay, and one about a proxy. Either may be empty.
    QString ofRelay;
    QString ofProxy;

    QString text() const { return (ofRelay + u' ' + ofProxy).trimmed(); }
};

/// `relay` is its host and port.
LinkFailure describeLinkFailure(const QWebSocket& socket, const QString& relay, bool wasUp);
LinkFailure describeSilence(const QNetworkProxy& route, const QString& relay, bool wasUp);

} // namespace diorama
