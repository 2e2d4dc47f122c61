// Which of this machine's network interfaces lead to the rest of the world.
#pragma once

#include <QStringList>

namespace diorama {

/// The names of those with a default route: IPv4's before IPv6's, and of each the cheapest first.
QStringList defaultRouteInterfaces();

/// The same, from the text of Linux's two routing tables.
QStringList defaultRouteInterfaces(const QByteArray& version4, const QByteArray& version6);

} // namespace diorama
