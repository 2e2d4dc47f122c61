#include "core/edit/Address.h"

namespace diorama {

QList<Address> differingAddresses(const Node& one, const Node& other) {
    QList<Address> addresses;
    for (Field field : differingFields(one, other)) {
        if (field != Field::Properties) {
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
    QStringList entries;
    for (const auto& [field, entry] : addresses) {
        entry ? entries.append(*entry) : node.set(field, source.value(field));
    }
    if (entries.isEmpty()) {
        return node;
    }
    const auto given = source.get<Properties>(Field::Properties);
    return node.get<Properties>(Field::Properties)
        .withEntriesOf(given, entries)
        .map([&](const Properties& joined) {
            // Where the source's map is the whole result, its order is kept too.
            return node.with(Field::Properties, joined.differingEntries(given).isEmpty() ? given : joined);
        });
}

} // namespace diorama
