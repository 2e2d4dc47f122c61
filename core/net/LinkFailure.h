// Says why a link to a relay fell, in words that tell a person what to do.
#pragma once

#include <QString>

class QWebSocket;

namespace diorama {

/// `relay` is its host and port.
QString describeLinkFailure(const QWebSocket& socket, const QString& relay, bool wasUp);

} // namespace diorama
