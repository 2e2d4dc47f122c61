#include "core/nearby/admission/Handshake.h"

#include "core/nearby/Announcement.h"

#include <QtEndian>
#include <sodium.h>

namespace diorama {
namespace {

/// A message is its size in two bytes, one of these, and its parts.
enum Step : char { Hello = 1, Commitment, Nonce, Reveal, Answer, TurnedAway };

/// Of a key, a nonce and a hash.
constexpr qsizetype partBytes = 32;
constexpr qsizetype maxGuestMessageBytes = 1 + partBytes + 3 * maxGuestNameLength;
constexpr qsizetype maxHostMessageBytes = 8192;
/// A key seals one message only.
constexpr std::array<unsigned char, crypto_secretbox_NONCEBYTES> onlyNonce{};

const unsigned char* in(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

unsigned char* out(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

QByteArray framed(Step step, const QByteArray& parts) {
    QByteArray size(2, '\0');
    qToBigEndian(quint16(1 + parts.size()), size.data());
    return size + char(step) + parts;
}

/// Nothing until one is whole. One that is too large comes out as a step that does not exist.
std::optional<QByteArray> takeMessage(QByteArray& input, qsizetype maxBytes) {
    const qsizetype size = input.size() < 2 ? 1 : qFromBigEndian<quint16>(input.constData());
    if (size == 0 || size > maxBytes) {
        return QByteArray(1, '\0');
    }
    if (input.size() < 2 + size) {
        return std::nullopt;
    }
    const QByteArray message = input.sliced(2, size);
    input.remove(0, 2 + size);
    return message;
}

/// BLAKE2b. Only the name has no fixed size, and it comes last.
QByteArray hashOf(QByteArrayView purpose, const HandshakeTranscript& said, const QByteArray& more) {
    const QByteArray bytes = "diorama admission " + purpose.toByteArray() + '\0' + said.guestKey +
                             said.hostKey + said.hostNonce + more + said.name;
    QByteArray hash(partBytes, '\0');
    crypto_generichash(out(hash), hash.size(), in(bytes), bytes.size(), nullptr, 0);
    return hash;
}

QByteArray commitmentTo(const HandshakeTranscript& said) {
    return hashOf("commitment", said, {});
}

QString codeOf(const HandshakeTranscript& said) {
    const quint64 number = qFromBigEndian<quint64>(hashOf("code", said, said.guestNonce).constData());
    return QString("%1").arg(number % 1'000'000, 6, 10, QChar(u'0')).insert(3, u' ');
}

QByteArray answerKey(const HandshakeTranscript& said, const QByteArray& sharedKey) {
    return hashOf("answer", said, said.guestNonce + sharedKey);
}

/// Returns the secret half.
QByteArray makeKeys(const HandshakeSecrets& secrets, QByteArray& publicKey) {
    QByteArray secretKey(partBytes, '\0');
    publicKey.resize(partBytes);
    crypto_kx_seed_keypair(out(publicKey), out(secretKey), in(secrets.keySeed));
    return secretKey;
}

/// X25519. Empty for a public key that would make it foreseeable.
QByteArray agreeOnKey(const QByteArray& secretKey, const QByteArray& otherKey) {
    QByteArray shared(partBytes, '\0');
    return crypto_scalarmult(out(shared), in(secretKey), in(otherKey)) == 0 ? shared : QByteArray();
}

} // namespace

HandshakeSecrets HandshakeSecrets::random() {
    if (sodium_init() < 0) {
        qFatal("libsodium cannot start");
    }
    QByteArray bytes(2 * partBytes, '\0');
    randombytes_buf(bytes.data(), bytes.size());
    return {bytes.first(partBytes), bytes.last(partBytes)};
}

GuestHandshake::GuestHandshake(const QString& name, const HandshakeSecrets& secrets) {
    m_secretKey = makeKeys(secrets, m_transcript.guestKey);
    m_transcript.name = name.left(maxGuestNameLength).toUtf8();
    m_transcript.guestNonce = secrets.nonce;
    m_output = framed(Hello, m_transcript.guestKey + m_transcript.name);
}

void GuestHandshake::receive(QByteArrayView bytes) {
    m_input.append(bytes);
    while (m_stage <= Stage::AwaitingAnswer) {
        const std::optional<QByteArray> message = takeMessage(m_input, maxHostMessageBytes);
        if (!message) {
            return;
        }
        m_stage = after(*message);
    }
    m_input.clear();
}

GuestHandshake::Stage GuestHandshake::after(const QByteArray& message) {
    const char step = message.front();
    const QByteArray parts = message.sliced(1);
    if (m_stage == Stage::AwaitingCommitment && step == Commitment && parts.size() == 2 * partBytes) {
        m_transcript.hostKey = parts.first(partBytes);
        m_commitment = parts.last(partBytes);
        m_sharedKey = agreeOnKey(m_secretKey, m_transcript.hostKey);
        m_output += framed(Nonce, m_transcript.guestNonce);
        return m_sharedKey.isEmpty() ? Stage::Broken : Stage::AwaitingReveal;
    }
    if (m_stage == Stage::AwaitingReveal && step == Reveal && parts.size() == partBytes) {
        HandshakeTranscript claimed = m_transcript;
        claimed.hostNonce = parts;
        if (commitmentTo(claimed) != m_commitment) {
            return Stage::Broken;
        }
        m_transcript = claimed;
        return Stage::AwaitingAnswer;
    }
    if (m_stage == Stage::AwaitingAnswer && step == Answer && parts.size() >= crypto_secretbox_MACBYTES) {
        QByteArray link(parts.size() - crypto_secretbox_MACBYTES, '\0');
        if (crypto_secretbox_open_easy(out(link), in(parts), parts.size(), onlyNonce.data(),
                                       in(answerKey(m_transcript, m_sharedKey))) != 0) {
            return Stage::Broken;
        }
        m_link = QString::fromUtf8(link);
        return link.isEmpty() ? Stage::Declined : Stage::Admitted;
    }
    return m_stage != Stage::AwaitingAnswer && step == TurnedAway ? Stage::Busy : Stage::Broken;
}

QString GuestHandshake::code() const {
    return m_transcript.hostNonce.isEmpty() ? QString() : codeOf(m_transcript);
}

HostHandshake::HostHandshake(HandshakeSecrets secrets) : m_secrets(std::move(secrets)) {}

void HostHandshake::receive(QByteArrayView bytes) {
    m_input.append(bytes);
    while (m_stage != Stage::Broken) {
        const std::optional<QByteArray> message = takeMessage(m_input, maxGuestMessageBytes);
        if (!message) {
            return;
        }
        m_stage = after(*message);
    }
    m_input.clear();
}

HostHandshake::Stage HostHandshake::after(const QByteArray& message) {
    const char step = message.front();
    const QByteArray parts = message.sliced(1);
    if (m_stage == Stage::AwaitingHello && step == Hello && parts.size() > partBytes) {
        m_transcript.guestKey = parts.first(partBytes);
        m_transcript.name = parts.sliced(partBytes);
        m_transcript.hostNonce = m_secrets.nonce;
        m_sharedKey = agreeOnKey(makeKeys(m_secrets, m_transcript.hostKey), m_transcript.guestKey);
        if (m_sharedKey.isEmpty() || !m_transcript.name.isValidUtf8() || guestName().isEmpty()) {
            return Stage::Broken;
        }
        m_output += framed(Commitment, m_transcript.hostKey + commitmentTo(m_transcript));
        return Stage::AwaitingNonce;
    }
    if (m_stage == Stage::AwaitingNonce && step == Nonce && parts.size() == partBytes) {
        m_transcript.guestNonce = parts;
        return Stage::Asked;
    }
    return Stage::Broken;
}

void HostHandshake::reveal() {
    if (m_stage == Stage::Asked) {
        m_output += framed(Reveal, m_transcript.hostNonce);
        m_stage = Stage::Comparing;
    }
}

void HostHandshake::turnAway() {
    m_output += framed(TurnedAway, {});
    m_stage = Stage::Answered;
}

void HostHandshake::answer(const std::optional<QString>& link) {
    if (m_stage != Stage::Comparing) {
        return;
    }
    const QByteArray plain = link.value_or(QString()).toUtf8();
    QByteArray sealed(plain.size() + crypto_secretbox_MACBYTES, '\0');
    crypto_secretbox_easy(out(sealed), in(plain), plain.size(), onlyNonce.data(),
                          in(answerKey(m_transcript, m_sharedKey)));
    m_output += framed(Answer, sealed);
    m_stage = Stage::Answered;
}

QString HostHandshake::guestName() const {
    return fitToShow(QString::fromUtf8(m_transcript.name)).left(maxGuestNameLength);
}

QString HostHandshake::code() const {
    return codeOf(m_transcript);
}

} // namespace diorama
