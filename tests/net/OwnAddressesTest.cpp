#include "core/net/OwnAddresses.h"
#include "tests/support/Catch.h"

using namespace diorama;

namespace {

QStringList offered(const QList<OwnAddress>& all, const QStringList& defaultRoutes) {
    QStringList texts;
    for (const OwnAddress& own : addressesForGuests(all, defaultRoutes)) {
        texts.append(own.address.toString());
    }
    return texts;
}

} // namespace

TEST_CASE("links name the default route's address first, a VPN's last, and none that guests cannot reach") {
    using Medium = OwnAddress::Medium;
    const QList<OwnAddress> all{
        {QHostAddress("127.0.0.1"), "lo"},
        {QHostAddress("172.17.0.1"), "docker0"},
        {QHostAddress("172.18.0.1"), "br-0123456789ab"},
        {QHostAddress("169.254.7.7"), "enp2s0"},
        {QHostAddress("10.8.0.6"), "tun0", Medium::Vpn},
        {QHostAddress("10.0.5.2"), "br0"},
        {QHostAddress("2001:db8::beef"), "wlan0", Medium::Wireless, true},
        {QHostAddress("2001:db8::20"), "wlan0", Medium::Wireless},
        {QHostAddress("fe80::20"), "wlan0", Medium::Wireless},
        {QHostAddress("192.168.1.20"), "wlan0", Medium::Wireless},
    };
    CHECK(offered(all, {"tun0", "wlan0"}) ==
          QStringList{"192.168.1.20", "2001:db8::20", "2001:db8::beef", "10.0.5.2", "10.8.0.6"});
    CHECK(offered(all.first(9), {"wlan0"}).first() == "2001:db8::20");
    CHECK(offered(all.first(5), {}) == QStringList{"10.8.0.6"});
    CHECK(offered(all.first(4), {}).isEmpty());
}
