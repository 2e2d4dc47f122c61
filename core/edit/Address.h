// The unit in which two people's changes are told apart: a field and, in a map, one entry of it.
#pragma once

#include "core/scene/Node.h"

namespace diorama {

struct Address {
    Field field = Field::Name;
    std::optional<QString> entry;

    bool operator==(const Address&) const = default;
};

inline size_t qHash(const Address& address, size_t seed = 0) {
    return qHashMulti(seed, quint8(address.field), address.entry.value_or(QString()));
}

/// Of two nodes of one kind. Maps that hold the same entries in another order do not differ.
QList<Address> differingAddresses(const Node& one, const Node& other);

/// The node with the values that `source` has at these addresses. It fails if a map would grow too large.
Result<Node> withValuesOf(Node node, const Node& source, const QList<Address>& addresses);

} // namespace diorama
