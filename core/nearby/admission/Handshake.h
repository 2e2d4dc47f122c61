// How a guest and a host come to a code that they can compare, and a key for the host's answer. It has no
// socket. The steps are those of numeric comparison in Bluetooth's Secure Simple Pairing:
//
//     guest                                        host
//       Hello: its public key and name         ─▶
//                                              ◀─  Commitment: its public key, and a hash with its nonce
//       Nonce                                  ─▶
//                                              ◀─  Reveal: its nonce            (both now show the code)
//                                              ◀─  Answer, sealed
//
// The code is a hash of both keys, both nonces and the name. Someone in the middle must play each part with a
// key of their own, and needs the two codes to be equal. Towards the guest they are bound to their nonce
// before they see the guest's, and towards the host they must give theirs before they see the host's. So they
// cannot steer either code. Nor can they try in secret until one fits: a host reveals its nonce only for a
// request that it has counted, and a guest asks once for each click.
#pragma once

#include <QString>

#include <optional>

namespace diorama {

inline constexpr qsizetype maxGuestNameLength = 80;

/// One side's, for one request.
struct HandshakeSecrets {
    static HandshakeSecrets random();

    /// 32 bytes each.
    QByteArray keySeed;
    QByteArray nonce;
};

/// What both sides come to know.
struct HandshakeTranscript {
    QByteArray guestKey;
    QByteArray hostKey;
    QByteArray name;
    QByteArray guestNonce;
    QByteArray hostNonce;
};

class GuestHandshake {
public:
    /// It is Busy if the host takes no more requests just now, and Broken by anything that is not foreseen.
    enum class Stage { AwaitingCommitment, AwaitingReveal, AwaitingAnswer, Admitted, Declined, Busy, Broken };

    explicit GuestHandshake(const QString& name,
                            const HandshakeSecrets& secrets = HandshakeSecrets::random());

    /// Takes any piece of the stream.
    void receive(QByteArrayView bytes);
    QByteArray takeOutput() { return std::exchange(m_output, {}); }

    Stage stage() const { return m_stage; }
    /// Six digits as `123 456`, or empty before the host has revealed its nonce.
    QString code() const;
    /// What the host sealed, once Admitted.
    const QString& link() const { return m_link; }

private:
    Stage after(const QByteArray& message);

    QByteArray m_secretKey;
    QByteArray m_sharedKey;
    HandshakeTranscript m_transcript;
    QByteArray m_commitment;
    QByteArray m_input;
    QByteArray m_output;
    Stage m_stage = Stage::AwaitingCommitment;
    QString m_link;
};

class HostHandshake {
public:
    /// Once it is Asked, the host calls `reveal` or `turnAway`. After `reveal` it is Comparing.
    enum class Stage { AwaitingHello, AwaitingNonce, Asked, Comparing, Answered, Broken };

    explicit HostHandshake(HandshakeSecrets secrets = HandshakeSecrets::random());

    void receive(QByteArrayView bytes);
    QByteArray takeOutput() { return std::exchange(m_output, {}); }

    void reveal();
    void turnAway();
    /// Only while Comparing. Without a link it declines.
    void answer(const std::optional<QString>& link);

    Stage stage() const { return m_stage; }
    QString guestName() const;
    QString code() const;

private:
    Stage after(const QByteArray& message);

    HandshakeSecrets m_secrets;
    QByteArray m_sharedKey;
    HandshakeTranscript m_transcript;
    QByteArray m_input;
    QByteArray m_output;
    Stage m_stage = Stage::AwaitingHello;
};

} // namespace diorama
