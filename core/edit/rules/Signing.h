// The key pair by which a person is known in a room with owners: Ed25519, from libsodium.
#pragma once

#include <QByteArray>
#include <QString>

#include <array>
#include <compare>
#include <initializer_list>
#include <optional>

namespace diorama {

class ByteReader;

struct PublicKey {
    std::array<unsigned char, 32> bytes{};

    bool isNull() const { return *this == PublicKey(); }
    QByteArrayView view() const { return {bytes.data(), qsizetype(bytes.size())}; }
    /// Null unless the size is right.
    static PublicKey fromBytes(QByteArrayView bytes);
    static PublicKey read(ByteReader& in);

    auto operator<=>(const PublicKey&) const = default;
};

inline constexpr qsizetype signatureBytes = 64;

/// BLAKE2b-256 of the parts and their sizes. What is signed is always such a hash, and its first part names
/// its purpose, so that no signature can be taken for one of another kind.
QByteArray secureHash(std::initializer_list<QByteArrayView> parts);

class KeyPair {
public:
    /// The same seed gives the same keys.
    static KeyPair fromSeed(QByteArrayView seed);

    const PublicKey& publicKey() const { return m_public; }
    QByteArray sign(const QByteArray& hash) const;
    /// Nothing unless it was sealed for this key.
    std::optional<QByteArray> unseal(QByteArrayView sealed) const;

private:
    KeyPair() = default;

    PublicKey m_public;
    std::array<unsigned char, 64> m_secret{};
};

bool isSignedBy(const PublicKey& key, QByteArrayView signature, const QByteArray& hash);
/// Only the holder of the key can read it. Empty if the key is no valid one.
QByteArray sealedFor(const PublicKey& key, QByteArrayView message);
QByteArray secureRandomBytes(qsizetype count);

} // namespace diorama
