// Who a member is, as the text that rosters carry.
#pragma once

#include "core/edit/EditId.h"

namespace diorama {

inline QByteArray memberInfoOf(const Person& person) {
    return (toHex(person.id) + ' ' + person.name.left(maxPersonNameLength)).toUtf8();
}

inline Person personOf(const QByteArray& info) {
    const QString text = QString::fromUtf8(info);
    return {fromHex<PersonId>(text.section(' ', 0, 0)).value_or(PersonId()),
            text.section(' ', 1).left(maxPersonNameLength)};
}

} // namespace diorama
