#include "core/os/posix/RouteTables.h"
#include "tests/support/Catch.h"

using namespace diorama;

TEST_CASE("default routes are read from Linux's tables, the cheapest first") {
    const QByteArray version4 =
        "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
        "wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0\n"
        "eth0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0\t0\t0\n"
        "docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0\n";
    const QByteArray zero(32, '0');
    const auto route6 = [&](const char* prefix, const char* rest) {
        return zero + ' ' + prefix + ' ' + zero + " 00 " + zero + ' ' + rest + '\n';
    };
    const QByteArray version6 = route6("40", "00000100 00000001 00000000 00000001  docker0") +
                                route6("00", "00000400 00000001 00000000 00000003     usb0") +
                                route6("00", "ffffffff 00000001 00000000 00200200       lo");
    CHECK(defaultRouteInterfaces(version4, version6) == QStringList{"eth0", "wlan0", "usb0"});
}
