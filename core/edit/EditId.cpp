#include "core/edit/EditId.h"

namespace diorama {

QString EditId::toString() const {
    return toHex(peer) + u'-' + QString::number(number);
}

std::optional<EditId> EditId::parse(QStringView text) {
    constexpr qsizetype dash = 16;
    if (text.size() <= dash || text[dash] != u'-') {
        return std::nullopt;
    }
    const auto peer = fromHex<PeerId>(text.first(dash));
    const quint64 number = text.sliced(dash + 1).toULongLong();
    return peer && number != 0 ? std::optional(EditId{*peer, number}) : std::nullopt;
}

} // namespace diorama
