// Encrypts and authenticates messages under a room's secret (Argon2id, then XChaCha20-Poly1305).
#pragma once

#include "core/base/Result.h"

#include <QByteArray>

#include <array>
#include <optional>

namespace diorama {

class Seal {
public:
    /// Together these are the nonce: a writer picks a random stream, and numbers its messages in it.
    struct Position {
        std::array<quint64, 2> stream{};
        quint64 number = 0;
    };

    struct Opened {
        Position position;
        QByteArray message;
    };

    /// Takes about a tenth of a second and 64 MiB, so that guessing is slow. The room's name is the salt.
    /// The last few keys are remembered, so asking for one again takes no time.
    static Result<Seal> stretch(const QString& secret, const QString& room);
    /// Tells a sealed message from JSON, without any key.
    static bool isOn(const QByteArray& message);

    /// Another key, so that nothing can be replayed from one room into the other.
    Seal forSideRoom(quint64 token) const;

    /// Sixteen bytes that may be shown to anyone. They are equal for equal keys, and tell nothing of the key.
    QByteArray tag() const;

    QByteArray close(const Position& position, const QByteArray& message) const;
    /// Nothing, if it was sealed with another key or has been changed.
    std::optional<Opened> open(const QByteArray& sealed) const;

private:
    Seal() = default;

    std::array<unsigned char, 32> m_key{};
};

} // namespace diorama
