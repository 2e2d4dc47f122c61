// The messages of a room, and the envelope that they travel in: a JSON object, and after a zero byte whatever
// inputs or snapshot it describes. See docs/protocol.md.
#pragma once

#include "core/base/Result.h"
#include "core/lockstep/Messages.h"

#include <array>

namespace diorama {

inline constexpr qint64 protocolVersion = 3;
inline constexpr qsizetype maxMemberInfoBytes = 400;
inline constexpr qsizetype maxTrailLength = 4096;

/// The Model as it was after so many turns, for those who were admitted then.
struct Welcome {
    TermId term{};
    Turn turns = 0;
    /// A small snapshot comes along.
    QByteArray snapshot;
    /// A larger one waits in the side room with this token.
    quint64 token = 0;
    qsizetype size = 0;
};

struct AskDigestLog {};

/// The latest Edits that a member has applied, oldest first, each with the digest that it led to.
struct DigestLog {
    struct Mark {
        QString edit;
        Digest digest{};
    };
    QList<Mark> marks;
};

/// Travels beside the turns, and never touches the Model.
struct SideMessage {
    static constexpr std::array<std::string_view, 5> topics{"assets", "presence", "patch", "nav", "cmd"};

    QByteArray topic;
    /// One JSON object.
    QByteArray json;
};

using Message = std::variant<LockstepMessage, Welcome, AskDigestLog, DigestLog, SideMessage>;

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
    /// Later than all that has been sent or heard.
    qint64 lamportTime() { return ++m_clock; }

private:
    PeerId m_self;
    qint64 m_clock = 0;
};

} // namespace diorama
