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

} // namespace diorama
