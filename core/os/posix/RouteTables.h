#pragma once

#include <QStringList>

namespace diorama {

/// As `defaultRouteInterfaces()`, from the text of Linux's two routing tables.
QStringList defaultRouteInterfaces(const QByteArray& version4, const QByteArray& version6);

} // namespace diorama
