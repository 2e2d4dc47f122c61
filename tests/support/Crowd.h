// An Edit that is too large for one turn.
#pragma once

#include "core/edit/Edit.h"

namespace diorama::test {

/// Its names do not compress.
inline Add crowd(quint64 nodes) {
    Add add;
    for (quint64 key = 1; key <= nodes; ++key) {
        add.nodes.append(share(
            {.key = Key{key},
             .name = toHex(digestOf(QByteArray::number(key))) + toHex(digestOf(QByteArray::number(~key)))}));
    }
    return add;
}

} // namespace diorama::test
