#include "core/nearby/mdns/Network.h"

namespace diorama {
namespace {

bool isForDiscovery(const QNetworkInterface& interface) {
    const auto flags = interface.flags();
    if (!flags.testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)) {
        return false;
    }
    if (qEnvironmentVariableIsSet(interfacesVariable)) {
        return qEnvironmentVariable(interfacesVariable).split(u',').contains(interface.name());
    }
    return flags.testFlag(QNetworkInterface::CanMulticast) &&
           !flags.testAnyFlags(QNetworkInterface::IsLoopBack | QNetworkInterface::IsPointToPoint);
}

} // namespace

QList<QHostAddress> Network::addresses() const {
    QList<QHostAddress> addresses;
    for (const QNetworkAddressEntry& entry : entries) {
        addresses.append(entry.ip());
    }
    sortByPromise(addresses);
    return addresses;
}

bool Network::holds(const QHostAddress& address) const {
    return std::ranges::any_of(entries, [&](const QNetworkAddressEntry& entry) {
        // DHCPv6 gives an address without its prefix, which on a link is always 64 bits long.
        const bool isV6 = entry.ip().protocol() == QAbstractSocket::IPv6Protocol;
        return address.isLoopback() == entry.ip().isLoopback() &&
               address.isInSubnet(entry.ip(), isV6 ? 64 : entry.prefixLength());
    });
}

QList<Network> discoveryNetworks() {
    QList<Network> networks;
    for (const QNetworkInterface& interface : QNetworkInterface::allInterfaces()) {
        if (isForDiscovery(interface) && !interface.addressEntries().isEmpty()) {
            networks.append({interface.index(), interface.name(), interface.addressEntries()});
        }
    }
    return networks;
}

void sortByPromise(QList<QHostAddress>& addresses) {
    std::ranges::stable_sort(addresses, {}, [](const QHostAddress& address) {
        return std::pair(address.isLinkLocal(), address.protocol());
    });
}

} // namespace diorama
