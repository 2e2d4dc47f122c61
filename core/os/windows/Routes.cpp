#include "core/os/Routes.h"

#include "core/os/windows/Win32.h"

#include <QMultiMap>

#include <array>
#include <span>
// In this order, or <iphlpapi.h> leaves out its newer half.
// clang-format off
#include <winsock2.h>
#include <ws2ipdef.h>
#include <iphlpapi.h>
// clang-format on

namespace diorama {
namespace {

QStringList defaultsOf(ADDRESS_FAMILY family) {
    MIB_IPFORWARD_TABLE2* table = nullptr;
    if (::GetIpForwardTable2(family, &table) != NO_ERROR) {
        return {};
    }
    QMultiMap<quint64, QString> byMetric;
    for (const MIB_IPFORWARD_ROW2& route : std::span(&table->Table[0], table->NumEntries)) {
        // This is the name that QNetworkInterface has too.
        std::array<wchar_t, IF_MAX_STRING_SIZE + 1> name{};
        if (route.DestinationPrefix.PrefixLength == 0 &&
            ::ConvertInterfaceLuidToNameW(&route.InterfaceLuid, name.data(), name.size()) == NO_ERROR) {
            // A route's cost is its own metric and its interface's together.
            MIB_IPINTERFACE_ROW adapter{.Family = family, .InterfaceLuid = route.InterfaceLuid};
            ::GetIpInterfaceEntry(&adapter);
            byMetric.insert(quint64(route.Metric) + adapter.Metric, QString::fromWCharArray(name.data()));
        }
    }
    ::FreeMibTable(table);
    return byMetric.values();
}

} // namespace

QStringList defaultRouteInterfaces() {
    QStringList names = defaultsOf(AF_INET) + defaultsOf(AF_INET6);
    names.removeDuplicates();
    return names;
}

} // namespace diorama
