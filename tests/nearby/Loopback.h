// While it lives, rooms are announced and looked for on loopback, and nowhere else.
#pragma once

#include "core/nearby/mdns/Network.h"

#include <QRandomGenerator>

namespace diorama::test {

class Loopback {
public:
    Loopback() { qputenv(interfacesVariable, "lo"); }
    ~Loopback() { qputenv(interfacesVariable, "none"); }
    Q_DISABLE_COPY_MOVE(Loopback)

    /// Unlike that of another run of the tests on this machine.
    const QString title = QString("Ada's studio (%1)").arg(QRandomGenerator::global()->generate());
};

} // namespace diorama::test
