// The addresses by which other machines may reach this one.
#pragma once

#include <QHostAddress>

namespace diorama {

struct OwnAddress {
    enum class Medium { Cable, Wireless, Vpn };

    QHostAddress address;
    QString interface;
    Medium medium = Medium::Cable;
    /// An IPv6 address that the system changes from day to day, for privacy.
    bool isTemporary = false;

    bool operator==(const OwnAddress&) const = default;
};

/// Those worth putting into a link, the likeliest to work first. Empty if this machine is on no network.
QList<OwnAddress> addressesForGuests();

/// The same, chosen from `all`. `defaultRoutes` is as from `defaultRouteInterfaces`.
QList<OwnAddress> addressesForGuests(QList<OwnAddress> all, const QStringList& defaultRoutes);

/// Whether a URL's host is this machine, by any of its addresses. Names other than localhost are not looked
/// up.
bool isThisMachine(const QString& host);

} // namespace diorama
