// Which of this machine's network interfaces lead to the rest of the world.
#pragma once

#include <QStringList>

namespace diorama {

/// The names of those with a default route: IPv4's before IPv6's, and of each the cheapest first.
QStringList defaultRouteInterfaces();

} // namespace diorama
