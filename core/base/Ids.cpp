#include "core/base/Ids.h"

#include <QRandomGenerator>
#include <xxhash.h>

namespace diorama {

quint64 randomBits() {
    return std::max<quint64>(QRandomGenerator::system()->generate64(), 1);
}

QString hexOf(quint64 bits) {
    return QString::number(bits, 16).rightJustified(16, u'0');
}

std::optional<quint64> bitsFromHex(QStringView text) {
    bool valid = false;
    const quint64 bits = text.toULongLong(&valid, 16);
    return valid && text.size() == 16 ? std::optional(bits) : std::nullopt;
}

Digest digestOf(QByteArrayView bytes) {
    return Digest{XXH3_64bits(bytes.data(), static_cast<size_t>(bytes.size()))};
}

} // namespace diorama
