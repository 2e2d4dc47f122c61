#include "core/os/Routes.h"

#include "core/os/posix/RouteTables.h"

#include <QFile>
#include <QMultiMap>

#include <net/route.h>

namespace diorama {
namespace {

/// Where a table keeps each column. All numbers are hexadecimal, except IPv4's metric.
struct RouteColumns {
    qsizetype interface;
    /// The mask or the prefix length, which is zero for a default route.
    qsizetype mask;
    qsizetype flags;
    qsizetype metric;
    int metricBase;
};

QStringList defaultsIn(const QByteArray& table, const RouteColumns& columns) {
    QMultiMap<quint64, QString> byMetric;
    for (const QByteArray& line : table.split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        bool isNumber = false;
        const bool isDefault = words.value(columns.mask).toUInt(&isNumber, 16) == 0 && isNumber;
        if (isDefault && (words.value(columns.flags).toUInt(nullptr, 16) & (RTF_UP | RTF_REJECT)) == RTF_UP) {
            byMetric.insert(words.value(columns.metric).toULongLong(nullptr, columns.metricBase),
                            QString::fromLocal8Bit(words.value(columns.interface)));
        }
    }
    return byMetric.values();
}

QByteArray routeTable(const char* path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QStringList defaultRouteInterfaces() {
    return defaultRouteInterfaces(routeTable("/proc/net/route"), routeTable("/proc/net/ipv6_route"));
}

QStringList defaultRouteInterfaces(const QByteArray& version4, const QByteArray& version6) {
    QStringList names =
        defaultsIn(version4, {.interface = 0, .mask = 7, .flags = 3, .metric = 6, .metricBase = 10}) +
        defaultsIn(version6, {.interface = 9, .mask = 1, .flags = 8, .metric = 5, .metricBase = 16});
    names.removeDuplicates();
    return names;
}

} // namespace diorama
