#include "core/net/Seal.h"

#include "core/base/Text.h"

#include <QCache>
#include <QtEndian>
#include <sodium.h>

#include <mutex>

namespace diorama {
namespace {

// A sealed message is this mark, the nonce, and the encrypted message with its tag.
constexpr QByteArrayView sealMark = "\xff"
                                    "ds1";
constexpr qsizetype sealHeadBytes = sealMark.size() + crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr qsizetype sealTagBytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;

// Spelled out, since libsodium's named levels may change, and every member must get the same key.
constexpr unsigned long long stretchPasses = 2;
constexpr size_t stretchBytes = size_t{64} * 1024 * 1024;

const unsigned char* unsignedBytes(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

unsigned char* writableBytes(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

} // namespace

Result<Seal> Seal::stretch(const QString& secret, const QString& room) {
    if (sodium_init() < 0) {
        return failure(Text::tr("The encryption library cannot start."));
    }
    constexpr qsizetype maxRememberedKeys = 16;
    static QCache<std::pair<QString, QString>, Seal> remembered(maxRememberedKeys);
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (const Seal* known = remembered.object({secret, room})) {
        return *known;
    }

    const QByteArray label = "diorama room " + room.toUtf8();
    std::array<unsigned char, crypto_pwhash_SALTBYTES> salt{};
    crypto_generichash(salt.data(), salt.size(), unsignedBytes(label), label.size(), nullptr, 0);

    Seal seal;
    const QByteArray password = secret.toUtf8();
    if (crypto_pwhash(seal.m_key.data(), seal.m_key.size(), password.constData(), password.size(),
                      salt.data(), stretchPasses, stretchBytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return failure(Text::tr("There is not enough memory to make the room's key."));
    }
    remembered.insert({secret, room}, new Seal(seal));
    return seal;
}

bool Seal::isOn(const QByteArray& message) {
    return message.startsWith(sealMark);
}

Seal Seal::forSideRoom(quint64 token) const {
    Seal side;
    crypto_kdf_derive_from_key(side.m_key.data(), side.m_key.size(), token, "sideroom", m_key.data());
    return side;
}

QByteArray Seal::tag() const {
    QByteArray tag(crypto_kdf_BYTES_MIN, Qt::Uninitialized);
    crypto_kdf_derive_from_key(writableBytes(tag), tag.size(), 0, "room tag", m_key.data());
    return tag;
}

QByteArray Seal::close(const Position& position, const QByteArray& message) const {
    QByteArray sealed = sealMark.toByteArray();
    sealed.resize(sealHeadBytes + message.size() + sealTagBytes);
    unsigned char* nonce = writableBytes(sealed) + sealMark.size();
    const std::array words{position.stream[0], position.stream[1], position.number};
    qToLittleEndian<quint64>(words.data(), words.size(), nonce);
    crypto_aead_xchacha20poly1305_ietf_encrypt(writableBytes(sealed) + sealHeadBytes, nullptr,
                                               unsignedBytes(message), message.size(), nullptr, 0, nullptr,
                                               nonce, m_key.data());
    return sealed;
}

std::optional<Seal::Opened> Seal::open(const QByteArray& sealed) const {
    if (!isOn(sealed) || sealed.size() < sealHeadBytes + sealTagBytes) {
        return std::nullopt;
    }
    const unsigned char* nonce = unsignedBytes(sealed) + sealMark.size();
    QByteArray message(sealed.size() - sealHeadBytes - sealTagBytes, Qt::Uninitialized);
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(
            writableBytes(message), nullptr, nullptr, unsignedBytes(sealed) + sealHeadBytes,
            sealed.size() - sealHeadBytes, nullptr, 0, nonce, m_key.data()) != 0) {
        return std::nullopt;
    }
    std::array<quint64, 3> words{};
    qFromLittleEndian<quint64>(nonce, words.size(), words.data());
    return Opened{{{words[0], words[1]}, words[2]}, std::move(message)};
}

} // namespace diorama
