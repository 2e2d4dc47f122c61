#include "core/edit/rules/Signing.h"

#include "core/base/Bytes.h"

#include <QtEndian>

#include <sodium.h>

#include <algorithm>

namespace diorama {
namespace {

using BoxKey = std::array<unsigned char, crypto_box_PUBLICKEYBYTES>;

void startSodium() {
    [[maybe_unused]] static const int started = sodium_init();
}

const unsigned char* unsignedData(QByteArrayView bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* unsignedRoom(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

std::optional<BoxKey> boxKeyOf(const PublicKey& key) {
    BoxKey converted{};
    const bool isValid = crypto_sign_ed25519_pk_to_curve25519(converted.data(), key.bytes.data()) == 0;
    return isValid ? std::optional(converted) : std::nullopt;
}

} // namespace

PublicKey PublicKey::fromBytes(QByteArrayView bytes) {
    PublicKey key;
    if (bytes.size() == std::ssize(key.bytes)) {
        std::copy_n(unsignedData(bytes), key.bytes.size(), key.bytes.begin());
    }
    return key;
}

PublicKey PublicKey::read(ByteReader& in) {
    return fromBytes(in.bytes());
}

QByteArray secureHash(std::initializer_list<QByteArrayView> parts) {
    startSodium();
    QByteArray hash(crypto_generichash_BYTES, 0);
    crypto_generichash_state state;
    crypto_generichash_init(&state, nullptr, 0, crypto_generichash_BYTES);
    for (const QByteArrayView part : parts) {
        std::array<unsigned char, sizeof(quint64)> size{};
        qToLittleEndian(quint64(part.size()), size.data());
        crypto_generichash_update(&state, size.data(), size.size());
        crypto_generichash_update(&state, unsignedData(part), size_t(part.size()));
    }
    crypto_generichash_final(&state, unsignedRoom(hash), crypto_generichash_BYTES);
    return hash;
}

KeyPair KeyPair::fromSeed(QByteArrayView seed) {
    KeyPair pair;
    const QByteArray hash = secureHash({"diorama key", seed});
    crypto_sign_seed_keypair(pair.m_public.bytes.data(), pair.m_secret.data(), unsignedData(hash));
    return pair;
}

QByteArray KeyPair::sign(const QByteArray& hash) const {
    QByteArray signature(signatureBytes, 0);
    crypto_sign_detached(unsignedRoom(signature), nullptr, unsignedData(hash), size_t(hash.size()),
                         m_secret.data());
    return signature;
}

std::optional<QByteArray> KeyPair::unseal(QByteArrayView sealed) const {
    const std::optional<BoxKey> own = boxKeyOf(m_public);
    if (!own || sealed.size() < qsizetype{crypto_box_SEALBYTES}) {
        return std::nullopt;
    }
    BoxKey secret{};
    crypto_sign_ed25519_sk_to_curve25519(secret.data(), m_secret.data());
    QByteArray message(sealed.size() - qsizetype{crypto_box_SEALBYTES}, 0);
    const bool isOpened = crypto_box_seal_open(unsignedRoom(message), unsignedData(sealed),
                                               size_t(sealed.size()), own->data(), secret.data()) == 0;
    return isOpened ? std::optional(message) : std::nullopt;
}

bool isSignedBy(const PublicKey& key, QByteArrayView signature, const QByteArray& hash) {
    return signature.size() == signatureBytes &&
           crypto_sign_verify_detached(unsignedData(signature), unsignedData(hash), size_t(hash.size()),
                                       key.bytes.data()) == 0;
}

QByteArray sealedFor(const PublicKey& key, QByteArrayView message) {
    startSodium();
    const std::optional<BoxKey> theirs = boxKeyOf(key);
    QByteArray sealed(message.size() + qsizetype{crypto_box_SEALBYTES}, 0);
    const bool isSealed = theirs && crypto_box_seal(unsignedRoom(sealed), unsignedData(message),
                                                    size_t(message.size()), theirs->data()) == 0;
    return isSealed ? sealed : QByteArray();
}

QByteArray secureRandomBytes(qsizetype count) {
    startSodium();
    QByteArray bytes(count, 0);
    randombytes_buf(bytes.data(), size_t(count));
    return bytes;
}

} // namespace diorama
