#include "core/edit/Address.h"

#include <map>

namespace diorama {

QList<Address> differingAddresses(const Node& one, const Node& other) {
    QList<Address> addresses;
    for (Field field : differingFields(one, other)) {
        if (!isMap(field)) {
            addresses.append({field, {}});
            continue;
        }
        for (const QString& entry :
             one.get<Properties>(field).differingEntries(other.get<Properties>(field))) {
            addresses.append({field, entry});
        }
    }
    return addresses;
}

Result<Node> withValuesOf(Node node, const Node& source, const QList<Address>& addresses) {
    std::map<Field, QStringList> entriesByMap;
    for (const auto& [field, entry] : addresses) {
        entry ? entriesByMap[field].append(*entry) : node.set(field, source.value(field));
    }
    for (const auto& [field, entries] : entriesByMap) {
        const auto given = source.get<Properties>(field);
        const auto joined = node.get<Properties>(field).withEntriesOf(given, entries, maxBytesOf(field));
        if (!joined) {
            return failure(joined.error());
        }
        // Where the source's map is the whole result, its order is kept too.
        node.set(field, joined->differingEntries(given).isEmpty() ? given : *joined);
    }
    return node;
}

} // namespace diorama
