// The networks on which rooms are announced and looked for.
#pragma once

#include <QNetworkAddressEntry>

#include <chrono>

namespace diorama {

inline constexpr quint16 mdnsPort = 5353;

/// Since any fixed moment.
using MdnsTime = std::chrono::milliseconds;

/// Limits discovery to the interfaces that it lists, with commas between them. Tests, benchmarks and the demo
/// set it to `none`, or to `lo`, on which programs of one machine find each other and nothing leaves it.
inline constexpr char interfacesVariable[] = "DIORAMA_INTERFACES";

/// One of this machine's interfaces.
struct Network {
    int index = 0;
    QString name;
    QList<QNetworkAddressEntry> entries;

    /// This machine's, the likeliest to work first.
    QList<QHostAddress> addresses() const;
    /// Whether a machine with that address would be on this network, with no router between.
    bool holds(const QHostAddress& address) const;

    bool operator==(const Network&) const = default;
};

/// Those that are up and can multicast, or else those of `interfacesVariable`.
QList<Network> discoveryNetworks();

/// IPv4 before IPv6, and addresses that hold only on one link last.
void sortByPromise(QList<QHostAddress>& addresses);

} // namespace diorama
