#include "core/scene/AssetName.h"

#include "core/base/Ids.h"

#include <QtEndian>
#include <sodium/core.h>
#include <sodium/crypto_generichash_blake2b.h>

namespace diorama {

AssetName AssetName::of(QByteArrayView blob) {
    // Only picks the quickest code for this processor: the hash is the same without it.
    [[maybe_unused]] static const int started = sodium_init();
    AssetName name;
    std::array<unsigned char, sizeof(name.words)> hash{};
    crypto_generichash_blake2b(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(blob.data()),
                               quint64(blob.size()), nullptr, 0);
    qFromBigEndian<quint64>(hash.data(), std::ssize(name.words), name.words.data());
    return name;
}

std::optional<AssetName> AssetName::parse(QStringView text) {
    constexpr qsizetype digits = 16;
    AssetName name;
    if (text.size() != digits * std::ssize(name.words)) {
        return {};
    }
    for (quint64& word : name.words) {
        const auto bits = bitsFromHex(text.first(digits));
        if (!bits) {
            return {};
        }
        word = *bits;
        text = text.sliced(digits);
    }
    return name;
}

QString AssetName::toString() const {
    return hexOf(words[0]) + hexOf(words[1]) + hexOf(words[2]);
}

} // namespace diorama
