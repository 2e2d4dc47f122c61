// An Edit as the text that lockstep puts in order: readable JSON if it fits in a turn, and packed if not.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

/// An Edit that is too large becomes an input that every member refuses.
QByteArray toInput(const Submission& submission);
/// A member may number Edits only in its own name.
Result<Submission> fromInput(const QByteArray& input, PeerId sender);
bool isPacked(const QByteArray& input);

/// The id under which a session numbers the Edits that it submits by itself: a Merge or a seed. These must
/// apply before its user's Edits, which may already have taken the next numbers under the peer's own id.
constexpr PeerId mergeAuthorId(PeerId peer) {
    return PeerId{~quint64(peer)};
}

/// The ids of what a session submits for the rules' sake. Each is the only Edit of its peer, since a later
/// number would mark all earlier ones as seen, and those may be in the work that it goes ahead of.
inline constexpr quint64 rulesAuthorMark = 0x72756c65;

constexpr EditId rulesEditId(PeerId peer, quint32 serial) {
    return {PeerId{quint64(peer) ^ rulesAuthorMark ^ (quint64{serial} << 32)}, 1};
}

constexpr bool isNumberedBy(EditId id, PeerId peer) {
    return id.peer == peer || id.peer == mergeAuthorId(peer) ||
           quint32(quint64(id.peer) ^ quint64(peer)) == rulesAuthorMark;
}

} // namespace diorama
