// In a room with owners, Edits that leave together travel as one input under one signature. The input holds
// all that is needed to check it, so a member who joined a moment ago judges it like any other.
#pragma once

#include "core/base/Ids.h"
#include "core/edit/rules/Signing.h"

#include <QList>

namespace diorama {

/// What signing adds to an input, and to each of the Edits in it, at most.
inline constexpr qsizetype signedInputOverhead = 128;
inline constexpr qsizetype signedPartOverhead = 5;

/// Whose word an Edit is, and for which room.
struct Endorsement {
    QByteArray roomId;
    PublicKey signer;
};

struct SignedInput {
    /// Each as `toInput` gives it.
    QList<QByteArray> parts;
    Endorsement endorsement;
};

QByteArray signedInput(const QList<QByteArray>& parts, const QByteArray& roomId, PeerId sender,
                       const KeyPair& keys);
bool isSignedInput(const QByteArray& input);
/// It has no parts if it is malformed. It has no endorsement unless it was signed by `sender` for that room.
SignedInput checkedSignedInput(const QByteArray& input, const QByteArray& roomId, PeerId sender);
/// For one's own, which needs no check.
SignedInput trustedSignedInput(const QByteArray& input);

} // namespace diorama
