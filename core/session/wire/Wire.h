// The messages of a room, and the JSON envelope that they travel in. See docs/protocol.md.
#pragma once

#include "core/base/Result.h"
#include "core/lockstep/Messages.h"

namespace diorama {

inline constexpr qint64 protocolVersion = 1;
inline constexpr qsizetype maxCardBytes = 400;
inline constexpr qsizetype maxTrailLength = 4096;

/// The Model as it was at a roster's start, for that roster's newcomers.
struct Welcome {
    RosterId roster{};
    /// A small snapshot comes along.
    QByteArray snapshot;
    /// A larger one waits in the side room with this token.
    quint64 token = 0;
    qsizetype size = 0;
};

struct AskTrail {};

/// The latest Edits that a member has applied, oldest first, each with the digest that it led to.
struct Trail {
    struct Mark {
        QString edit;
        Digest digest{};
    };
    QList<Mark> marks;
};

/// Travels beside the turns, and never touches the Model.
struct Aside {
    QByteArray topic;
    /// One JSON value.
    QByteArray json;
};

using Message = std::variant<LockstepMessage, Welcome, AskTrail, Trail, Aside>;

struct Envelope {
    PeerId from{};
    PeerId to = everyone;
    Message message;
};

class Wire {
public:
    explicit Wire(PeerId self) : m_self(self) {}

    QByteArray encode(PeerId to, const Message& message);
    /// Fails for another version, an unknown type or a malformed body.
    Result<Envelope> decode(QByteArrayView bytes);

private:
    PeerId m_self;
    qint64 m_sent = 0;
    qint64 m_clock = 0;
};

} // namespace diorama
