#include "core/net/OwnAddresses.h"

#include "core/os/Routes.h"

#include <QNetworkInterface>
#include <QRegularExpression>

namespace diorama {
namespace {

OwnAddress::Medium mediumOf(const QNetworkInterface& interface) {
    // Some VPNs pose as an Ethernet card.
    static const QRegularExpression tunnels("^(tun|tap|wg|zt|tailscale|vpn)");
    if (interface.flags().testFlag(QNetworkInterface::IsPointToPoint) || interface.name().contains(tunnels)) {
        return OwnAddress::Medium::Vpn;
    }
    return interface.type() == QNetworkInterface::Wifi ? OwnAddress::Medium::Wireless
                                                       : OwnAddress::Medium::Cable;
}

/// Such a bridge leads only to this machine's containers or virtual machines.
bool isPrivateBridge(const QString& interface) {
    static const QRegularExpression names(
        "^(docker|br-[0-9a-f]{12}$|virbr|lxcbr|lxdbr|incusbr|podman|cni|flannel|vboxnet|vmnet|waydroid)");
    return interface.contains(names);
}

} // namespace

QList<OwnAddress> addressesForGuests() {
    QList<OwnAddress> all;
    for (const QNetworkInterface& interface : QNetworkInterface::allInterfaces()) {
        if (!interface.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)) {
            continue;
        }
        for (const QNetworkAddressEntry& entry : interface.addressEntries()) {
            all.append({entry.ip(), interface.name(), mediumOf(interface),
                        entry.dnsEligibility() == QNetworkAddressEntry::DnsIneligible});
        }
    }
    return addressesForGuests(all, defaultRouteInterfaces());
}

QList<OwnAddress> addressesForGuests(QList<OwnAddress> all, const QStringList& defaultRoutes) {
    all.removeIf([&](const OwnAddress& own) {
        return own.address.isLoopback() || own.address.isLinkLocal() ||
               (isPrivateBridge(own.interface) && !defaultRoutes.contains(own.interface));
    });
    // A VPN comes last even if it has the default route, since guests are usually in the same room.
    std::ranges::stable_sort(all, {}, [&](const OwnAddress& own) {
        const qsizetype route = defaultRoutes.indexOf(own.interface);
        return std::tuple(own.medium == OwnAddress::Medium::Vpn, route < 0 ? defaultRoutes.size() : route,
                          own.address.protocol() != QAbstractSocket::IPv4Protocol, own.isTemporary);
    });
    return all;
}

bool isThisMachine(const QString& host) {
    const QHostAddress address(host);
    return host == "localhost" || address.isLoopback() ||
           (!address.isNull() && QNetworkInterface::allAddresses().contains(address));
}

} // namespace diorama
